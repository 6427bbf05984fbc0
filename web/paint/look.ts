import { APPLE, FIRST_SKINS, MEADOW } from "./looks/first.ts";
import type { Picture } from "./picture.ts";
import type { Pen } from "./shapes.ts";
import type { Mood } from "./snake/face.ts";

export interface Skin {
  readonly body: string;
  readonly rim: string;
  readonly marks: string;
  /** An SVG path, stamped along the spine. The flanks are at y = ±10, and x may reach ±6. */
  readonly pattern: string;
  /** Colours that the segments take in turn, in place of `body`. */
  readonly bands?: readonly string[];
  /** Worn on a head that faces right. */
  readonly hat?: Picture;
  /** It has no shadow and no shine. */
  readonly flat?: boolean;
  /** The width of its rim, in cells, if that is not the usual. */
  readonly edge?: number;
  /** Paints a head of its own, in place of the usual. */
  face?(pen: Pen, mood: Mood): void;
}

export interface Garden {
  readonly ground: readonly [string, string];
  /** Scattered over the ground. They are faint, so that nobody takes one for a piece. */
  readonly plants: readonly Picture[];
  readonly stone: readonly [top: string, side: string];
  /** For lines that must stand out from the ground, and for a haze that hardly does. */
  readonly ink: string;
  readonly mist: string;
  /** The CSS colour for the board's border. */
  readonly frame: string;
}

/** What is painted on in place of a canvas, and how that then reaches the canvas. */
export interface Screen {
  readonly pen: Pen;
  show?(): void;
}

/** What a choice of snake, food and garden comes to. */
export interface Outfit extends Garden {
  /** For each of four players. They differ in pattern as well as colour. */
  readonly skins: readonly Skin[];
  readonly food: Picture;
  /** Its own pictures, by the name of a kind, for things whose usual art it could not show. */
  readonly glyphs?: Record<string, (pen: Pen) => void>;
  /** For a look that is not painted straight onto the canvas. */
  screen?(pen: Pen, columns: number, rows: number): Screen;
}

/** What the device asks for. */
export interface Taste {
  readonly dark: boolean;
  readonly forced: boolean;
  /** Leave out all movement that the game does not need. */
  readonly calm: boolean;
}

export interface Look extends Outfit, Taste {
  readonly original: boolean;
}

export interface LookChoice {
  snake: string;
  food: string;
  garden: string;
  /** Chase as plain squares. */
  original: boolean;
}

export const DEFAULT_CHOICE: LookChoice = {
  snake: "bluebell",
  food: "apple",
  garden: "meadow",
  original: false,
};

const looks = new Map<string, Look>();
let catalog: typeof import("./looks/catalog.ts") | undefined;

/**
 * The same arguments give the same object. It is a promise only while the catalog has yet to load,
 * which the default choice in its own colours does not need. An unknown id counts as the default.
 */
export function lookFor(choice: LookChoice, taste: Taste): Look | Promise<Look> {
  const parts = ["snake", "food", "garden"] as const;
  const isDefault = parts.every((part) => !choice[part] || choice[part] === DEFAULT_CHOICE[part]);
  const key = JSON.stringify([parts.map((part) => choice[part]), choice.original, taste]);
  if (looks.has(key)) return looks.get(key)!;

  const outfit = isDefault && !taste.forced
    ? { ...MEADOW[taste.dark ? "dark" : "light"], skins: FIRST_SKINS, food: APPLE }
    : catalog?.outfitFor(choice, taste);
  if (!outfit) {
    return import("./looks/catalog.ts").then((module) => {
      catalog = module;
      return lookFor(choice, taste);
    });
  }
  const look = { ...outfit, ...taste, original: choice.original };
  looks.set(key, look);
  return look;
}
