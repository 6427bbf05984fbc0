import type { Level } from "../../../core/blueprint/level.ts";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { createEngine } from "../../../core/game/create.ts";
import { ensure } from "../../../core/game/data_error.ts";
import type { Engine } from "../../../core/game/engine.ts";
import { levelOptions } from "../../../core/game/level_options.ts";
import { checkOptions } from "../../../core/game/options.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { packLink, unpackLink } from "../../../core/share/link.ts";
import { LEVEL_LINK_PROBLEMS } from "../../text/sharing.ts";
import { disowned } from "../levels.ts";
import { verify } from "../verify.ts";
import { PATIENCE, worded } from "./link.ts";

// A level's link is the record of its author's win, which holds the whole level.

/** `win` may be from before the level got its name, hint and aims, which change no move. */
export function makeLevelLink(level: Level, win: GameRecord, base: string): Promise<string> {
  return worded(() => packLink(retold(win, level), base, "level"), LEVEL_LINK_PROBLEMS);
}

/** Gives the author's game at its end, having seen that it wins the level at its own speed. */
export function readLevelLink(text: string): Promise<Engine> {
  return worded(async () => {
    const record = await unpackLink(text);
    // Opening it is what tells the level of a newer version from a damaged one.
    const level = levelOf(createEngine(record.setup).setup);
    ensure(!!level);
    const game = await verify(retold(record, level!), PATIENCE);
    ensure(game.status === "won");
    return game;
  }, LEVEL_LINK_PROBLEMS);
}

/** The same moves, in a game of `level` and with nothing else said about them. */
export function retold(
  { version, instants, time, commands }: GameRecord,
  level: Level,
): GameRecord {
  return { version, setup: checkOptions(levelOptions(disowned(level))), instants, time, commands };
}
