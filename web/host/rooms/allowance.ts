/** A token bucket: so much at once, and then so much a second. */
export class Allowance {
  private left: number;

  constructor(private readonly rate: { burst: number; perSecond: number }, private at: number) {
    this.left = rate.burst;
  }

  /** Takes `cost` if that much is left, and says whether it was. */
  spend(now: number, cost = 1): boolean {
    const isEnough = this.has(now, cost);
    if (isEnough) this.left -= cost;
    return isEnough;
  }

  has(now: number, cost = 1): boolean {
    const { burst, perSecond } = this.rate;
    this.left = Math.min(burst, this.left + (now - this.at) * perSecond / 1000);
    this.at = now;
    return this.left >= cost;
  }

  isFull(now: number): boolean {
    return this.has(now, this.rate.burst);
  }
}
