import { html, nothing } from "lit";
import { padChanges, seatedPads } from "../../input/gamepad.ts";
import { adoptStyle } from "../../platform/style.ts";
import { DUEL } from "../../text/games.ts";
import { OBJECT, PlainElement } from "../../ui/element.ts";
import { icon } from "../../ui/parts.ts";
import style from "./gamepad_mark.css" with { type: "text" };

adoptStyle(style);

const GAMEPAD = "M7 7h10q4 0 5 9q0 4-4 1l-2-2H8l-2 2q-4 3-4-1q1-9 5-9M8 11h0M16 11h0";

/** Shows that a seat has a gamepad. It lights while a button is held, which tells whose that is. */
export function gamepadMark(seat = -1): unknown {
  return seat < 0 ? nothing : html`<snake-gamepad .seat=${seat}></snake-gamepad>`;
}

class SnakeGamepad extends PlainElement {
  static override properties = { seat: OBJECT };
  declare seat: number;

  protected override connect(signal: AbortSignal): void {
    padChanges.addEventListener("change", () => this.requestUpdate(), { signal });
  }

  protected override render(): unknown {
    const { seat } = this;
    if (!seatedPads.has(seat)) return nothing;
    return html`
      <span class="gamepad ${seatedPads.get(seat) ? "held" : ""}" role="img"
        aria-label=${DUEL.gamepad(seat + 1)}>${icon(GAMEPAD)}</span>
    `;
  }
}

customElements.define("snake-gamepad", SnakeGamepad);
