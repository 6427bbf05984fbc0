import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { clamp } from "../../paint/shapes.ts";
import { RULES } from "../../text/editor.ts";
import { MINUS, PLUS } from "../../ui/icons.ts";
import { iconButton } from "../../ui/parts.ts";

/** A whole number, to step or to type. One that is out of range becomes the nearest that is not. */
export function stepper(
  label: string,
  value: number,
  [least, most]: [number, number],
  set: (value: number) => void,
): TemplateResult {
  const choose = (wanted: number) => set(Number.isNaN(wanted) ? value : clamp(wanted, least, most));
  const type = ({ target }: Event) => choose(parseInt((target as HTMLInputElement).value));
  return html`
    <div class="stepper">
      <span aria-hidden="true">${label}</span>
      <div>
        ${iconButton(RULES.less(label), MINUS, () => choose(value - 1))}
        <input inputmode="numeric" aria-label=${label} .value=${live(
          String(value),
        )} @change=${type}>
        ${iconButton(RULES.more(label), PLUS, () => choose(value + 1))}
      </div>
    </div>
  `;
}
