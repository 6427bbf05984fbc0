import { html } from "lit";
import { type Look, type LookChoice, lookFor } from "../paint/look.ts";
import type { Show } from "../paint/view.ts";
import { surroundings } from "../platform/theme.ts";
import { OBJECT, PlainElement, STATE } from "./element.ts";
import { picture } from "./picture.ts";

/** A picture in a look that has not been chosen. Until that has loaded, it wears the `base` look. */
class SnakePreview extends PlainElement {
  static override properties = {
    show: OBJECT,
    base: OBJECT,
    choice: OBJECT,
    look: STATE,
  };
  declare show: Show;
  declare base: Look;
  declare choice: LookChoice;
  declare private look?: Look;
  private asked = "";

  protected override async willUpdate(): Promise<void> {
    const { snake, food, garden, original } = this.choice;
    const wanted = [{ snake, food, garden, original }, surroundings()] as const;
    const asked = JSON.stringify(wanted);
    if (asked === this.asked) return;
    this.asked = asked;
    const look = await Promise.resolve(lookFor(...wanted)).catch(() => undefined);
    if (asked === this.asked) this.look = look;
  }

  protected override render(): unknown {
    return html`${picture(this.show, this.look ?? this.base)}`;
  }
}

customElements.define("snake-preview", SnakePreview);
