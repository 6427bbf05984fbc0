const CONTROLS = "button, input, textarea";

/** Keeps the focus somewhere useful, and gives it back to a screen that the player returns to. */
export class FocusKeeper {
  private screen = "";
  /** A screen is built afresh each time, so its control is known by its place among the others. */
  private readonly left = new Map<string, { control: number; scroll: number }>();
  private isArriving = false;
  private panel: Element | null = null;

  constructor(private readonly root: HTMLElement) {}

  /** Call before drawing a screen. `trail` names those that Back can return to. */
  beforeDrawing(screen: string, trail: readonly string[]): void {
    if (screen === this.screen) return;
    if (trail.includes(this.screen)) {
      const control = this.controls().indexOf(document.activeElement as HTMLElement);
      this.left.set(this.screen, { control, scroll: this.scroller()?.scrollTop ?? 0 });
    }
    for (const name of this.left.keys()) if (!trail.includes(name)) this.left.delete(name);
    this.screen = screen;
    this.isArriving = true;
  }

  afterDrawing(): void {
    const { root } = this;
    const place = this.isArriving ? this.left.get(this.screen) : undefined;
    const panel = root.querySelector("dialog[open]");
    const focused = document.activeElement;
    // A control that leaves the page or is disabled takes the focus with it. A new panel takes it.
    const isAdrift = focused === document.body || focused?.matches(":disabled") ||
      (panel && panel !== this.panel);
    this.panel = panel;
    if (!this.isArriving && !isAdrift) return;
    const first = ["[autofocus]", ".field", "h1"].map((query) =>
      root.querySelector<HTMLElement>(query)
    );
    const target =
      (place && !root.querySelector(".table:not(.ended)") && this.controls()[place.control]) ||
      first.find(Boolean);
    if (!target) return;
    this.isArriving = false;
    if (place) this.scroller()?.scrollTo(0, place.scroll);
    target.focus({ preventScroll: true });
  }

  private controls(): HTMLElement[] {
    return [...this.root.querySelectorAll<HTMLElement>(CONTROLS)];
  }

  private scroller(): Element | null {
    return this.root.querySelector(".scrolls");
  }
}
