import { html, type TemplateResult } from "lit";
import { icon } from "./parts.ts";

/** A button that acts as the finger lands, even while other fingers are on the screen. */
export function quickButton(label: string, path: string, press: () => void): TemplateResult {
  const onPointer = (event: PointerEvent) => {
    event.stopPropagation();
    press();
  };
  // A click with no count comes from a keyboard or a screen reader.
  const onClick = (event: MouseEvent) => event.detail || press();
  return html`
    <button class="round quick" aria-label=${label} @pointerdown=${onPointer} @click=${onClick}>
      ${icon(path)}
    </button>
  `;
}
