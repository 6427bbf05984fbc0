import { headingOf } from "../../../core/base/grid.ts";
import { createBot } from "../../../core/bots/mod.ts";
import { createEngine } from "../../../core/game/create.ts";
import type { Engine } from "../../../core/game/engine.ts";
import { giveCommands } from "../../../core/game/replay.ts";
import type { Answer, Question } from "./messages.ts";

/** Answers the questions about one game, from a copy of it that their commands keep in step. */
export function createThinker(): (question: Question) => Answer {
  let game: Engine;
  let bot: ReturnType<typeof createBot>;
  const known: number[][] = [];

  return ({ setup, version, player, kind, commands, instants, ahead }) => {
    game ??= createEngine(setup, version);
    bot ??= createBot(game, player, kind);
    commands.forEach((list, index) => {
      known[index] ??= [];
      for (const command of list) known[index].push(command);
    });
    giveCommands(game, known);
    while (game.instants < instants && game.stepIfDueBy(Infinity)) giveCommands(game, known);
    if (!ahead) return [headingOf(bot.choose())];

    const headings: Answer = [];
    while (headings.length < ahead && game.status === "playing") {
      const heading = headingOf(bot.choose());
      headings.push(heading);
      game.command(player, heading);
      game.step();
    }
    return headings;
  };
}
