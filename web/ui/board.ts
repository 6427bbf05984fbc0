import { html, type TemplateResult } from "lit";
import { HauntedGarden } from "../paint/ghost.ts";
import { RoutedGarden } from "../paint/route.ts";
import { Squares } from "../paint/squares.ts";
import { onNextFrame } from "../platform/frames.ts";
import { Painter } from "../paint/painter.ts";
import type { Look } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import { OBJECT, PlainElement } from "./element.ts";

/** A canvas that runs a show. It asks for frames only while something moves. */
export class SnakeBoard extends PlainElement {
  static override properties = { show: OBJECT, look: OBJECT };
  declare show: Show;
  declare look: Look;

  private painter?: Painter;

  /** Call when the show has changed while it was at rest. */
  wake(): void {
    if (this.isConnected) onNextFrame("paint", this.run);
  }

  protected override render(): TemplateResult {
    return html`<canvas width="0"></canvas>`;
  }

  protected override updated(): void {
    this.wake();
  }

  protected override connect(signal: AbortSignal): void {
    const sizes = new ResizeObserver(([entry]) => this.fit(entry));
    const measure = () => {
      sizes.disconnect();
      sizes.observe(this);
      // Moving to another screen changes the pixel ratio and nothing else.
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
        .addEventListener("change", measure, { signal, once: true });
    };
    measure();
    // A phone may throw a canvas's pixels away in the background, with or without saying so.
    this.addEventListener("contextrestored", () => this.repaint(), { signal, capture: true });
    document.addEventListener("visibilitychange", () => this.repaint(), { signal });
    signal.addEventListener("abort", () => {
      sizes.disconnect();
    });
  }

  private get canvas(): HTMLCanvasElement {
    return this.querySelector("canvas")!;
  }

  /** Gives the canvas one pixel for each of the screen's. */
  private fit({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const exact = devicePixelContentBoxSize?.[0];
    // Safari has no exact size, and an emulated device reports its host's.
    const pixels = (css: number, device = 0) =>
      Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
    this.canvas.width = pixels(contentRect.width, exact?.inlineSize);
    this.canvas.height = pixels(contentRect.height, exact?.blockSize);
    this.repaint();
  }

  private repaint(): void {
    this.painter?.invalidate();
    if (this.paint(performance.now())) this.wake();
  }

  private readonly run = (now: number): void => {
    if (!this.isConnected) return;
    const animating = this.paint(now);
    if (this.show.running || animating) this.wake();
  };

  private paint(now: number): boolean {
    const { look, canvas, show: { view } } = this;
    if (canvas.width === 0) return false;
    if (this.painter?.game !== view.game || this.painter.look !== look) {
      this.painter = new Painter(
        canvas.getContext("2d", { alpha: false })!,
        view.game,
        view.game.world.movers.length ? Squares : view.ghost ? HauntedGarden : RoutedGarden,
        look,
      );
    }
    return this.painter.paint(view, now);
  }
}

customElements.define("snake-board", SnakeBoard);

declare global {
  interface HTMLElementTagNameMap {
    "snake-board": SnakeBoard;
  }
}
