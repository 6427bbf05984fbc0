import { headingOf } from "../../../core/base/grid.ts";
import { createBot } from "../../../core/bots/mod.ts";
import { nextInstant } from "../../../core/engine/instant.ts";
import { createEngine } from "../../../core/game/create.ts";
import type { Engine } from "../../../core/game/engine.ts";
import { giveCommands } from "../../../core/game/replay.ts";
import type { Answer, Bot, Question } from "./messages.ts";
import { isDue, isUndecided } from "./turns.ts";

/** Answers the questions about one game, from a copy of it that their commands keep in step. */
export function createThinker(): (question: Question) => Answer {
  let game: Engine;
  const choosers: ReturnType<typeof createBot>[] = [];
  const known: number[][] = [];

  return ({ setup, version, bots, commands, instants, ahead }) => {
    game ??= createEngine(setup, version);
    commands.forEach((list, index) => {
      known[index] ??= [];
      for (const command of list) known[index].push(command);
    });
    giveCommands(game, known);
    while (game.instants < instants && game.stepIfDueBy(Infinity)) giveCommands(game, known);
    const choose = ({ player, kind }: Bot) =>
      headingOf((choosers[player] ??= createBot(game, player, kind)).choose());
    if (!ahead) return bots.map(choose);

    const headings: Answer = [];
    while (headings.length < ahead && game.status === "playing") {
      const time = nextInstant(game.world);
      for (const bot of bots) {
        const player = game.world.players[bot.player];
        if (!isDue(player, time)) continue;
        headings.push(choose(bot));
        if (isUndecided(player)) game.command(bot.player, headings.at(-1)!);
      }
      game.step();
    }
    return headings;
  };
}
