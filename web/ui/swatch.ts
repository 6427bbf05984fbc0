import type { Look } from "../paint/look.ts";
import { paintFoodSample, paintSnakeSample } from "../paint/samples.ts";
import { CanvasElement } from "./canvas.ts";
import { OBJECT } from "./element.ts";

/** A short piece of one player's snake, or with `food` the look's food, at its CSS size. */
export class SnakeSwatch extends CanvasElement {
  static override properties = { look: OBJECT, player: { type: Number }, food: { type: Boolean } };
  declare look: Look;
  declare player?: number;
  declare food?: boolean;

  protected override connect(signal: AbortSignal): void {
    // An inline box would have no size.
    if (getComputedStyle(this).display === "inline") this.style.display = "inline-block";
    super.connect(signal);
  }

  protected override updated(): void {
    this.repaint();
  }

  protected override repaint(): void {
    const { canvas, look, player = 0 } = this;
    if (!canvas?.width || !canvas.height) return;
    const pen = canvas.getContext("2d")!;
    if (this.food) paintFoodSample(pen, look);
    else paintSnakeSample(pen, look, player);
  }
}

customElements.define("snake-swatch", SnakeSwatch);

declare global {
  interface HTMLElementTagNameMap {
    "snake-swatch": SnakeSwatch;
  }
}
