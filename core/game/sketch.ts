import { Drawing } from "../blueprint/drawing.ts";
import type { Level } from "../blueprint/level.ts";
import { furnished } from "../blueprint/rules.ts";
import { classic } from "../rules/classic.ts";
import type { TileKind } from "../state/board.ts";
import type { Engine } from "./engine.ts";
import { levelOptions } from "./level_options.ts";
import { openGame } from "./open.ts";
import { checkOptions } from "./options.ts";
import { RECORD_VERSION } from "./record.ts";

/** A head too many, or a part of the body that is not joined to the rest. */
const stray: TileKind = { name: "stray", solid: false };

/** Just what is drawn, as a game to paint and not to play. Any draft has one. */
export function sketchOf(draft: Level): Engine {
  const level = { ...draft, twists: draft.twists.filter((name) => name === "wrap") };
  const drawing = new Drawing(level);
  const rules = { ...classic, ...furnished(drawing)(classic), foodAtOnce: 0 };
  const game = openGame(checkOptions(levelOptions(level)), rules, RECORD_VERSION);
  for (const cell of drawing.snake().strays) game.world.board.lay({ kind: stray, cell, value: 0 });
  return game;
}
