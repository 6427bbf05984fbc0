import { DARK, FORCED, LIGHT, type Palette, type Skin } from "./palette.ts";

export interface Look {
  readonly palette: Palette;
  readonly frame: string;
  readonly skins: readonly Skin[];
  readonly calm: boolean;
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

export function lookFor(
  _choice: LookChoice,
  { dark, forced, calm }: { dark: boolean; forced: boolean; calm: boolean },
): Look | Promise<Look> {
  const palette = forced ? FORCED : dark ? DARK : LIGHT;
  return {
    palette,
    calm,
    frame: dark ? "#3a7566" : "#3f7d34",
    skins: [...palette.skins, ...palette.skins],
  };
}
