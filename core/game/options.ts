import type { Mode } from "../rules/catalog.ts";
import type { Speed } from "../state/clock.ts";
import type { Layout } from "../state/layout.ts";
import type { MazeName, TwistName } from "../twists/catalog.ts";
import { checkLayout } from "./layout.ts";
import { checkSetup } from "./setup.ts";

export interface GameOptions {
  mode: Mode;
  /** Any 32-bit number. All chance in the game comes from it. */
  seed: number;
  width?: number;
  height?: number;
  speed?: Speed;
  /** For Duel; 2 by default. */
  players?: 1 | 2 | 3 | 4;
  /** For Classic and Duel, in any order. */
  twists?: string[];
  /** Which maze the maze twist builds. Without it, the seed picks. */
  maze?: MazeName;
  layout?: Layout;
  /** A level's text form. `levelOptions` gives the other options that go with it. */
  level?: string;
}

/** Options that have been checked, copied and completed. Equal games have equal setups. */
export interface Setup extends Required<Omit<GameOptions, "layout" | "maze" | "level">> {
  twists: TwistName[];
  maze?: MazeName;
  layout?: Layout;
  level?: string;
}

export function checkOptions(options: GameOptions): Setup {
  return checkSetup(
    options,
    (grid) => options.layout === undefined ? undefined : checkLayout(options.layout, grid),
  );
}
