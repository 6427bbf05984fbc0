import { headingOf } from "../../core/base/grid.ts";
import { createBot } from "../../core/bots/mod.ts";
import { createEngine } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import { commandAction, commandInstant, commandPlayer } from "../../core/game/record.ts";
import type { Answer, Question } from "./messages.ts";

/** Answers the questions about one game, from a copy of it that their commands keep in step. */
export function createThinker(): (question: Question) => Answer {
  let game: Engine;
  let bot: ReturnType<typeof createBot>;

  function runTo(instant: number): void {
    while (game.instants < instant && game.status === "playing") game.step();
  }

  return ({ setup, rival, commands, instants, moves }) => {
    game ??= createEngine(setup);
    bot ??= createBot(game, rival ? 1 : 0, rival ?? "autopilot");
    for (const command of commands) {
      runTo(commandInstant(command));
      game.command(commandPlayer(command), commandAction(command));
    }
    runTo(instants);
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
