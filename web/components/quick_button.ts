import { html, type TemplateResult } from "lit";
import { isTail } from "../input/double_tap.ts";
import { icon } from "./parts.ts";

/** A button of the steering pad. It acts as the finger lands, and no swipe begins on it. */
export function quickButton(label: string, path: string, press: () => void): TemplateResult {
  const onPointer = (event: PointerEvent) => {
    event.stopPropagation();
    if (!isTail(event)) press();
  };
  // A click with no count comes from a keyboard or a screen reader.
  const onClick = (event: MouseEvent) => event.detail || press();
  return html`
    <button class="round quick" aria-label=${label} @pointerdown=${onPointer} @click=${onClick}>
      ${icon(path)}
    </button>
  `;
}
