import { html, type TemplateResult } from "lit";
import { PlainElement } from "./element.ts";

/** An element that is one canvas, with a pixel for each of the screen's. */
export abstract class CanvasElement extends PlainElement {
  /** Paints everything. It is called whenever the canvas is blank or out of date. */
  protected abstract repaint(): void;

  protected get canvas(): HTMLCanvasElement | null {
    return this.querySelector("canvas");
  }

  /** Whether the present pixels will do for a new size. New ones take several slow frames. */
  protected serves(width: number, height: number): boolean {
    return width === this.canvas!.width && height === this.canvas!.height;
  }

  protected override render(): TemplateResult {
    return html`<canvas width="0"></canvas>`;
  }

  protected override connect(signal: AbortSignal): void {
    // A frame that moves things about has enough to do, so for that one the old pixels stretch.
    const sizes = new ResizeObserver(([entry]) =>
      this.canvas!.width ? setTimeout(() => this.#fit(entry)) : this.#fit(entry)
    );
    const measure = () => {
      sizes.disconnect();
      sizes.observe(this);
      // Moving to another screen changes the pixel ratio and nothing else.
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`)
        .addEventListener("change", measure, { signal, once: true });
    };
    measure();
    signal.addEventListener("abort", () => sizes.disconnect());
    const repaint = () => this.repaint();
    // A phone may throw a canvas's pixels away in the background, with or without saying so.
    this.addEventListener("contextrestored", repaint, { signal, capture: true });
    document.addEventListener("visibilitychange", () => document.hidden || repaint(), { signal });
    document.fonts.addEventListener("loadingdone", repaint, { signal });
  }

  #fit({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    const exact = devicePixelContentBoxSize?.[0];
    // Safari has no exact size, and an emulated device reports its host's.
    const pixels = (css: number, device = 0) =>
      Math.abs(device - css * devicePixelRatio) <= 1 ? device : Math.round(css * devicePixelRatio);
    const width = pixels(contentRect.width, exact?.inlineSize);
    const height = pixels(contentRect.height, exact?.blockSize);
    if (this.serves(width, height)) return;
    Object.assign(this.canvas!, { width, height });
    this.repaint();
  }
}
