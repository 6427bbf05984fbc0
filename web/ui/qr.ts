import { html, nothing } from "lit";
import { encode } from "uqr";
import { adoptStyle } from "../platform/style.ts";
import style from "./qr.css" with { type: "text" };

adoptStyle(style);

/** The blank modules that a scanner needs all round. */
const QUIET_ZONE = 4;
/** Beyond this, a module would be under two points wide on a small phone. */
export const MAX_QR_LENGTH = 1200;

/** A QR code that fills the width of its box, or nothing if the text is too long to scan. */
export function qrCode(text: string, label: string): unknown {
  if (text.length > MAX_QR_LENGTH) return nothing;
  const { size, data } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  return html`
    <svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
      <path d=${data.map(outlineRow).join("")} />
    </svg>
  `;
}

/** One rectangle for each run of dark modules. */
function outlineRow(modules: boolean[], row: number): string {
  return [...modules.map(Number).join("").matchAll(/1+/g)]
    .map(({ index, 0: { length } }) => `M${index} ${row}h${length}v1h-${length}z`).join("");
}
