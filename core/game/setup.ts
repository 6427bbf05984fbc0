import { checkList, checkObject, checkOneOf, checkWhole, refuse } from "../base/check.ts";
import { Grid } from "../base/grid.ts";
import { GAMES, MODES } from "../rules/catalog.ts";
import type { Layout } from "../state/layout.ts";
import { MAZES, TWIST_NAMES } from "../twists/catalog.ts";
import type { GameOptions, Setup } from "./options.ts";

/** Checks all but a layout, which is left to `layoutOn`. A plain game's download needs no more. */
export function checkSetup(
  options: GameOptions,
  layoutOn?: (grid: Grid) => Layout | undefined,
): Setup {
  const mode = checkOneOf("mode", checkObject("options", options).mode, MODES);
  const game = GAMES[mode];
  const { width = game.width, height = game.height, speed = "normal", twists = [] } = options;
  const grid = new Grid(width, height);
  const layout = layoutOn?.(grid);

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
