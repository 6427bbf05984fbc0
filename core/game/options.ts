import { checkList, checkObject, checkOneOf, checkWhole, refuse } from "../base/check.ts";
import { Grid } from "../base/grid.ts";
import { GAMES, type Mode, MODES } from "../rules/catalog.ts";
import type { Speed } from "../state/clock.ts";
import type { Layout } from "../state/layout.ts";
import { type MazeName, MAZES, TWIST_NAMES, type TwistName } from "../twists/catalog.ts";
import { checkLayout } from "./layout.ts";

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
  const mode = checkOneOf("mode", checkObject("options", options).mode, MODES);
  const game = GAMES[mode];
  const { width = game.width, height = game.height, speed = "normal", twists = [] } = options;
  const grid = new Grid(width, height);
  const layout = options.layout === undefined ? undefined : checkLayout(options.layout, grid);

  const given = layout?.snakes?.length;
  if (given !== undefined) checkOneOf("the number of snakes", given, game.playerCounts);
  const { players: asked = given ?? game.playerCounts[0] } = options;
  const players = checkOneOf(`players in ${mode}`, asked, game.playerCounts);
  if (given !== undefined) checkOneOf("the number of snakes", given, [players]);

  const named = checkList("twists", twists).map((name) => checkOneOf("twist", name, TWIST_NAMES));
  if (named.length > 0 && !game.takesTwists) refuse(`twists in ${mode}`, "empty", twists);
  const hasMaze = named.includes("maze") && options.maze !== undefined;

  return {
    mode,
    seed: checkWhole("seed", options.seed, -(2 ** 31), 2 ** 32 - 1) >>> 0,
    width,
    height,
    speed: checkOneOf(`speed in ${mode}`, speed, game.speeds),
    players,
    twists: TWIST_NAMES.filter((name) => named.includes(name)),
    ...(hasMaze && { maze: checkOneOf("maze", options.maze, MAZES) }),
    ...(layout && { layout }),
    ...(typeof options.level === "string" && { level: options.level }),
  };
}
