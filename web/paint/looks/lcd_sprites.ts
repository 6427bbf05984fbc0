import { paintPicture, type Picture } from "../picture.ts";
import { type Pen, TURN } from "../shapes.ts";
import type { Mood } from "../snake/face.ts";

export const DOTS_A_CELL = 10;

/** Reads a square of dots, a row to a word: "#" is on, "o" is off, and "." lets through. */
function dotted(text: string): Picture {
  const rows = text.trim().split(/\s+/);
  const side = 100 / DOTS_A_CELL;
  const corner = (index: number) => (index - rows.length / 2) * side;
  const path = (wanted: string) =>
    rows.flatMap((row, y) =>
      [...row].map((dot, x) =>
        dot === wanted ? `M${corner(x)} ${corner(y)}h${side}v${side}h-${side}z` : ""
      )
    ).join("");
  return { parts: [["#000", path("#")], ["#fff", path("o")]] };
}

const FOODS: Record<string, string> = {
  apple: "....##.. ...#.... .##.###. #o###### #o###### ######## .######. ..#..#..",
  strawberry: ".#.##.#. ..####.. ######## #o##o#o# ######## .#o##o#. ..####.. ...##...",
  cherries: ".....### ...##.#. ..#...#. .##..##. #o###o## ######## ######## .##..##.",
  melon: "...##... ...##... ..####.. ..#o##.. .####o#. .######. #oooooo# .######.",
  doughnut: "..####.. .#o####. ###..#o# ##....## ##....## #o#..### .####o#. ..####..",
  sushi: "........ .######. #o####o# ######## #oo##oo# #oo##oo# .######. ........",
};

export const dottedFood = (id: string): Picture => dotted(FOODS[id]);

/** Paints on whole dots. It is given the left half of each row, which the right half mirrors. */
function glyph(half: string): (pen: Pen) => void {
  let picture: Picture | undefined;
  return (pen) => {
    picture ??= dotted(half.replace(/\S+/g, (row) => row + [...row].reverse().join("")));
    const { a, b, c, d, e, f } = pen.getTransform();
    pen.setTransform(a, b, c, d, Math.round(e), Math.round(f));
    paintPicture(pen, picture);
  };
}

/** Food is a small solid lump, so each of these is larger and has an outline all its own. */
export const GLYPHS = {
  bonus: glyph(`.....# .....# ....## ....## ###### .#####
    ..#### ...### ..#### ..###. .###.. .#....`),
  monster: glyph(`#...... ##..... ###.... ####### ####### #oo#### #oooo## ##ooo##
    ####### ##ooooo ##o#o#o ####### ####### ##.##.#`),
  shield: glyph(`###### ###### ##oooo ##ooo# ##o### ##o###
    ##ooo# ##ooo# .##ooo ..##oo ...### .....#`),
  magnet: glyph("###.. #o#.. #o#.. ###.. ###.. ###.. ###.. ####. .#### ..###"),
  slow: glyph("##### .#ooo .#### ..### ....# ....# ..##o .#ooo .#ooo #####"),
  ghost: glyph(`.....# ....## ...### ..###o .###oo ###ooo
    ###ooo .###oo ..###o ...### ....## .....#`),
};

/** The upper half of a head that faces right, which the lower half mirrors. */
const head = (half: string) => dotted(`${half} ${half.split(" ").reverse().join(" ")}`);

const HEADS = {
  open: head(".#####.... ##ooo####. ##oo###### ##ooo##### ##########"),
  gaping: head(".#####..## ##ooo##### ##oo####oo ##ooo##ooo ######oooo"),
  shut: head(".#####.... ###o#####. ###o###### ###o###### ##########"),
  dazed: head(".#####.... ##o#o####. ###o###### ##o#o##### ##########"),
  small: head("#####. #oo### ######"),
};

/** A head of whole dots: it moves a dot at a time, and turns by quarters. */
export function paintDottedFace(pen: Pen, { eyes, gape }: Mood): void {
  const { a, b, e, f } = pen.getTransform();
  const size = Math.hypot(a, b) / DOTS_A_CELL;
  // Where a cell has far fewer dots than the sprite, the sprite has to shrink.
  const scale = DOTS_A_CELL * (size < 0.55 ? size : 1);
  pen.setTransform(scale, 0, 0, scale, Math.round(e), Math.round(f));
  pen.rotate(Math.round(Math.atan2(b, a) / TURN * 4) * TURN / 4);
  const isSmall = scale === DOTS_A_CELL && size < 0.75 && eyes !== "dazed";
  paintPicture(pen, HEADS[isSmall ? "small" : gape > 0.3 ? "gaping" : eyes]);
}
