import type { Garden, Outfit, Screen } from "../look.ts";
import type { Picture } from "../picture.ts";
import type { Pen } from "../shapes.ts";

// A phone's screen of 1997. Everything is painted as usual but small, and each pixel of that picture
// then switches one dot on or off. So any art at all comes out in the one colour.

const DOTS_A_CELL = 11;
/** The lightness, out of 255, below which a pixel switches its dot on. */
const THRESHOLD = 150;
/** Dots this many pixels wide have a line between them. */
const GRID_FROM = 5;
const GLASS = { light: { off: "#b9cf8f", on: "#222e1b" }, dark: { off: "#131d12", on: "#9fdc78" } };
/** Dark enough to switch a dot on, and a colour that also reads on the page in either theme. */
const ON = "#55703f";
const OFF = "#e4f0cc";

export const LCD: Garden = {
  ground: [OFF, OFF],
  plants: [],
  stone: [OFF, ON],
  ink: ON,
  mist: OFF,
  frame: "#46553f",
};

/** With one colour, snakes are solid or hollow, and have bolder patterns. */
const SNAKES = [
  { body: ON, marks: OFF, pattern: "M-3-3h6v6h-6z" },
  { body: OFF, marks: ON, pattern: "M-3-10h6v20h-6z" },
  { body: ON, marks: OFF, pattern: "M-2-10h4V2h-4z" },
  { body: OFF, marks: ON, pattern: "M-3-2.5h6v5h-6z" },
];

export function onLcd(outfit: Outfit, dark: boolean): Outfit {
  return {
    ...outfit,
    skins: SNAKES.map((snake, player) => ({
      ...snake,
      rim: "#000",
      flat: true,
      hat: outfit.skins[player].hat,
    })),
    food: inOneColour(outfit.food),
    screen: (pen, columns, rows) => dotScreen(pen, columns, rows, GLASS[dark ? "dark" : "light"]),
  };
}

function inOneColour({ parts }: Picture): Picture {
  // The colours are #rgb or #rrggbb, and a high green is what makes one light.
  const isLight = (colour: string) => colour[colour.length > 4 ? 3 : 2] >= "d";
  return {
    rim: ["#000", 4],
    parts: parts.map((
      [colour, path, width],
    ) => [isLight(colour) ? "#fff" : "#000", path, width && width + 2]),
  };
}

function dotScreen(
  glass: Pen,
  columns: number,
  rows: number,
  colours: { off: string; on: string },
): Screen {
  const { width, height } = glass.canvas;
  const dots = Math.max(1, Math.min(DOTS_A_CELL, Math.floor(width / columns)));
  const canvas = document.createElement("canvas");
  const across = canvas.width = Math.round(columns * dots);
  const down = canvas.height = Math.round(rows * dots);
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  const gap = width / across >= GRID_FROM ? 1 : 0;
  const lit = new Uint8Array(across * down);
  glass.fillStyle = colours.off;
  glass.fillRect(0, 0, width, height);

  function show(): void {
    const { data } = pen.getImageData(0, 0, across, down);
    for (let dot = 0; dot < lit.length; dot++) {
      const lightness = 0.3 * data[dot * 4] + 0.59 * data[dot * 4 + 1] + 0.11 * data[dot * 4 + 2];
      const isLit = lightness < THRESHOLD && data[dot * 4 + 3] > 127 ? 1 : 0;
      if (isLit === lit[dot]) continue;
      lit[dot] = isLit;
      const [x, y] = [dot % across, Math.floor(dot / across)];
      const [left, right] = [x, x + 1].map((edge) => Math.round(edge * width / across));
      const [top, bottom] = [y, y + 1].map((edge) => Math.round(edge * height / down));
      glass.fillStyle = isLit ? colours.on : colours.off;
      glass.fillRect(left, top, right - left - gap, bottom - top - gap);
    }
  }
  return { pen, show };
}
