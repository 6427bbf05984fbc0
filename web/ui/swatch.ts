import type { Look } from "../paint/look.ts";
import { OBJECT, PlainElement } from "./element.ts";

export class SnakeSwatch extends PlainElement {
  static override properties = { look: OBJECT, player: OBJECT, food: { type: Boolean } };
  declare look: Look;
  declare player?: number;
  declare food?: boolean;
}

customElements.define("snake-swatch", SnakeSwatch);
