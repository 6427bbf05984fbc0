import type { Garden, Outfit, Screen } from "../look.ts";
import type { Pen } from "../shapes.ts";
import { DOTS_A_CELL, dottedFood, GLYPHS, paintDottedFace } from "./lcd_sprites.ts";

// A phone's screen of 1997. Everything is painted as usual but small, and each pixel of that picture
// then switches one dot on or off. So any art at all comes out in the one colour.

/** The lightness, out of 255, below which a pixel switches its dot on. */
const THRESHOLD = 150;
/** Dots this many pixels wide have a line between them. */
const GRID_FROM = 5;
const GLASS = { light: { off: "#b9cf8f", on: "#222e1b" }, dark: { off: "#131d12", on: "#9fdc78" } };
/** Dark enough to switch a dot on, and a colour that also reads on the page in either theme. */
const ON = "#55703f";
const OFF = "#e4f0cc";
/** The one colour that switches on every other dot. */
const CHEQUERED = "#f0f";

export const LCD: Garden = {
  ground: [OFF, OFF],
  plants: [],
  stone: [CHEQUERED, "#000"],
  ink: ON,
  mist: OFF,
  frame: "#46553f",
};

export function onLcd(outfit: Outfit, food: string, dark: boolean): Outfit {
  return {
    ...outfit,
    // With one colour, snakes are by turns solid and hollow.
    skins: outfit.skins.map(({ pattern }, player) => ({
      ...(player % 2 ? { body: OFF, marks: "#000" } : { body: ON, marks: "#fff" }),
      rim: "#000",
      pattern,
      flat: true,
      edge: 0.1,
      face: paintDottedFace,
    })),
    food: dottedFood(food),
    glyphs: GLYPHS,
    screen: (pen, columns, rows) => dotScreen(pen, columns, rows, GLASS[dark ? "dark" : "light"]),
  };
}

function dotScreen(
  glass: Pen,
  columns: number,
  rows: number,
  colours: { off: string; on: string },
): Screen {
  const { width, height } = glass.canvas;
  // A dot is no smaller than a pixel, however many cells there are.
  const dots = Math.min(DOTS_A_CELL, width / columns);

  const canvas = document.createElement("canvas");
  const across = canvas.width = Math.round(columns * dots);
  const down = canvas.height = Math.round(rows * dots);
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  const gap = width / across >= GRID_FROM ? 1 : 0;
  const lit = new Uint8Array(across * down);
  // Dots are placed in pixels, and an earlier look may have left the pen measuring in cells.
  glass.resetTransform();
  glass.fillStyle = colours.off;
  glass.fillRect(0, 0, width, height);

  function show(): void {
    const { data } = pen.getImageData(0, 0, across, down);
    for (let dot = 0; dot < lit.length; dot++) {
      const x = dot % across;
      const y = (dot - x) / across;
      const isLit = +switchesOn(data, dot * 4, (x + y) % 2 === 0);
      if (isLit === lit[dot]) continue;
      lit[dot] = isLit;
      const [left, right] = [x, x + 1].map((edge) => Math.round(edge * width / across));
      const [top, bottom] = [y, y + 1].map((edge) => Math.round(edge * height / down));
      glass.fillStyle = isLit ? colours.on : colours.off;
      glass.fillRect(left, top, right - left - gap, bottom - top - gap);
    }
  }
  return { pen, show };
}

function switchesOn(pixels: Uint8ClampedArray, offset: number, isEven: boolean): boolean {
  const red = pixels[offset];
  const green = pixels[offset + 1];
  const blue = pixels[offset + 2];
  if (red > 240 && green < 60 && blue > 240) return isEven;
  return pixels[offset + 3] > 127 && 0.3 * red + 0.59 * green + 0.11 * blue < THRESHOLD;
}
