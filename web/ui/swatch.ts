import type { Look, Skin } from "../paint/look.ts";
import { paintFoodSample } from "../paint/sample.ts";
import { CanvasElement } from "./canvas.ts";
import { OBJECT } from "./element.ts";

/** A short piece of one player's snake, or with `food` the look's food, at its CSS size. */
class SnakeSwatch extends CanvasElement {
  static override properties = {
    look: OBJECT,
    skin: OBJECT,
    player: { type: Number },
    food: { type: Boolean },
  };
  declare look: Look;
  declare player?: number;
  /** In place of a player's. */
  declare skin?: Skin;
  declare food?: boolean;

  protected override updated(): void {
    this.repaint();
  }

  protected override repaint(): void {
    const { canvas } = this;
    if (!canvas?.width || !canvas.height) return;
    const pen = canvas.getContext("2d")!;
    if (this.food) return paintFoodSample(pen, this.look);
    // The first screens show only food. If the rest cannot load, the next repaint tries again.
    import("../paint/snake/sample.ts").then(
      ({ paintSnakeSample }) =>
        paintSnakeSample(pen, this.look, this.skin ?? this.look.skins[this.player ?? 0]),
      () => {},
    );
  }
}

customElements.define("snake-swatch", SnakeSwatch);

declare global {
  interface HTMLElementTagNameMap {
    "snake-swatch": SnakeSwatch;
  }
}
