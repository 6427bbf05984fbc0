import { at, dip, type Pen } from "./shapes.ts";

/** Browsers round up a font as small as one unit, so it is set large and scaled down. */
const FONT_PIXELS = 40;

/** Figures round the origin, in a font `size` cells high. */
export function paintFigures(pen: Pen, text: string, size: number, colour: string, rim?: string) {
  at(pen, 0, size * 0.35, 0, size / FONT_PIXELS, () => {
    pen.font = `600 ${FONT_PIXELS}px Fredoka, ui-rounded, system-ui`;
    pen.textAlign = "center";
    if (rim) {
      dip(pen, rim, FONT_PIXELS / 4.5);
      pen.strokeText(text, 0, 0);
    }
    pen.fillStyle = colour;
    pen.fillText(text, 0, 0);
  });
}
