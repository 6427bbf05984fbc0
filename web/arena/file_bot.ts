import { basename } from "node:path";
import { DIRECTIONS } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import { BotWorker } from "./bot_worker.ts";
import { type Entrant, Fault, type Seated } from "./entrant.ts";
import type { Question } from "./messages.ts";

/** Loading may mean compiling, so it gets this long on top of the deadline of a move. */
const LOADING_MS = 10_000;

/** A bot from a file. Each game gets a new worker, which has no permissions. */
export function fileBot(path: string, deadline: number): Entrant {
  let loadingFault: Fault | undefined;
  return {
    name: basename(path),
    sit(game, player, draws): Seated {
      // Trying again would only make each game wait for the same fault.
      if (loadingFault) return { choose: () => Promise.reject(loadingFault) };
      const worker = new BotWorker(path);
      const nextQuestion = questioner(game, player, draws);
      let isReady = false;
      return {
        async choose() {
          if (!isReady) {
            await worker.answer(LOADING_MS + deadline, "did not load").catch((fault) => {
              throw loadingFault = fault;
            });
            isReady = true;
          }
          worker.ask(nextQuestion());
          const { direction } = await worker.answer(deadline, "did not answer");
          if (DIRECTIONS.includes(direction!)) return direction!;
          throw new Fault("wrote to standard output");
        },
        leave: () => worker.stop(),
      };
    },
  };
}

/** Each call tells what has happened since the one before. */
function questioner(game: Engine, player: number, draws: readonly number[]): () => Question {
  let told: { draws: number; commands: number[] } | undefined;
  return () => {
    const question = {
      setup: told ? undefined : { ...game.setup, seed: 0 },
      player,
      draws: draws.slice(told?.draws),
      commands: game.logs.map((log, index) => [...log.from(told?.commands[index] ?? 0)]),
      instants: game.instants,
    };
    told = { draws: draws.length, commands: game.logs.map(({ length }) => length) };
    return question;
  };
}
