/** One screen on the way to the present one, and the query or fragment that it shows, if any. */
export interface Stop<Screen> {
  screen: Screen;
  address?: string;
}

/**
 * The screens that the player came through, one history entry each, so that the browser's Back and
 * the app's own are the same thing. It changes at once, and the browser's history follows.
 */
export class Trail<Screen extends string> {
  private stops: Stop<Screen>[];
  /** The browser goes back in its own time, and nothing can be pushed until it has. */
  private isTravelling = false;

  constructor(first: Screen, private readonly onChange: () => void) {
    this.stops = history.state?.stops ?? [{ screen: first }];
    // Unmarked, the first entry would be taken for a foreign one on the way back to it.
    history.replaceState({ stops: this.stops }, "");
  }

  get stop(): Stop<Screen> {
    return this.stops.at(-1)!;
  }

  get screen(): Screen {
    return this.stop.screen;
  }

  get screens(): Screen[] {
    return this.stops.map(({ screen }) => screen);
  }

  /** `onAddress` hears of an entry that the app did not make: a fragment typed or followed. */
  listen(signal: AbortSignal, onAddress: (hash: string) => void): void {
    addEventListener("popstate", ({ state }) => {
      const { hash } = location;
      if (!state?.stops) history.replaceState({ stops: [...this.stops, this.stop] }, "");
      else if (!this.isTravelling) this.stops = state.stops;
      this.isTravelling = false;
      this.set(this.stops);
      if (!state?.stops) onAddress(hash);
    }, { signal });
  }

  /** Goes on to a screen, or back to it if it is on the trail. */
  show(screen: Screen, address?: string): void {
    const earlier = this.stops.findIndex((stop) => stop.screen === screen);
    this.set([...this.stops.slice(0, earlier < 0 ? undefined : earlier), { screen, address }]);
  }

  /** Shows a screen straight after the first, whatever led to it. */
  branch(screen: Screen, address?: string): void {
    this.set([this.stops[0], { screen, address }]);
  }

  back(): void {
    if (this.stops.length > 1) this.set(this.stops.slice(0, -1));
  }

  /** Keeps a reload from opening what a screen's address once asked for. */
  forgetAddress(screen: Screen): void {
    if (!this.stops.some((stop) => stop.screen === screen && stop.address)) return;
    this.set(this.stops.map((stop) => stop.screen === screen ? { screen } : stop));
  }

  private set(stops: Stop<Screen>[]): void {
    this.stops = stops;
    if (!this.isTravelling) this.steerHistory();
    this.onChange();
  }

  private steerHistory(): void {
    const { stops } = this;
    const held = history.state?.stops?.length ?? 1;
    this.isTravelling = held > stops.length;
    if (this.isTravelling) return history.go(stops.length - held);
    for (let depth = held; depth <= stops.length; depth++) {
      const url = location.pathname + (stops[depth - 1].address ?? "");
      history[depth === held ? "replaceState" : "pushState"](
        { stops: stops.slice(0, depth) },
        "",
        url,
      );
    }
  }
}
