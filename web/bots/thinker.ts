import { headingOf } from "../../core/base/grid.ts";
import { createBot } from "../../core/bots/mod.ts";
import { createEngine } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import { giveCommands } from "../../core/game/replay.ts";
import type { Answer, Question } from "./messages.ts";

/** Answers the questions about one game, from a copy of it that their commands keep in step. */
export function createThinker(): (question: Question) => Answer {
  let game: Engine;
  let bot: ReturnType<typeof createBot>;
  const known: number[][] = [[], [], [], []];

  return ({ setup, version, rival, commands, instants, moves }) => {
    game ??= createEngine(setup, version);
    bot ??= createBot(game, rival ? 1 : 0, rival ?? "autopilot");
    commands.forEach((list, player) => list.forEach((command) => known[player].push(command)));
    giveCommands(game, known);
    while (game.instants < instants && game.stepIfDueBy(Infinity)) giveCommands(game, known);
    if (rival) return [headingOf(bot.choose())];

    const headings: Answer = [];
    while (headings.length < moves && game.status === "playing") {
      const heading = headingOf(bot.choose());
      headings.push(heading);
      game.command(0, heading);
      game.step();
    }
    return headings;
  };
}
