import type { Direction } from "../../core/base/grid.ts";
import { nextInstant } from "../../core/engine/instant.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Setup } from "../../core/game/options.ts";
import { openNoted } from "./draws.ts";
import { type Entrant, Fault, type Seated } from "./entrant.ts";

/** Two careful bots could circle for ever. After this many moves, the score decides. */
export const MOST_MOVES = 2000;

/** One game of a tournament. The lists are by seat. */
export interface Bout {
  game: Engine;
  entrants: Entrant[];
  /** More than one where the win is shared, and none if every bot failed. */
  winners: number[];
  faults: ({ move: number; message: string } | undefined)[];
  moves: number;
}

export async function playBout(setup: Setup, entrants: Entrant[]): Promise<Bout> {
  const draws: number[] = [];
  const game = openNoted(setup, draws);
  const { players } = game.world;
  const bots = entrants.map((entrant, seat) => entrant.sit(game, seat, draws));
  const faults: Bout["faults"] = entrants.map(() => undefined);
  const crashedAt = entrants.map(() => Infinity);
  const movesMade = () => Math.max(...players.map(({ beats }) => beats));
  const contenders = () => players.filter(({ index, crash }) => !crash && !faults[index]);

  while (game.status === "playing" && contenders().length > 1 && movesMade() < MOST_MOVES) {
    const now = nextInstant(game.world);
    // Nobody steers until all have answered, so that no bot sees another's move.
    const turns = new Map<number, Direction>();
    for (const { index, beats } of contenders().filter(({ timer }) => timer.due === now)) {
      const answer = await ask(bots[index]);
      if (answer instanceof Fault) {
        faults[index] = { move: beats + 1, message: answer.message };
        await bots[index].leave?.();
      } else turns.set(index, answer);
    }
    if (contenders().length < 2) break;
    for (const [index, direction] of turns) game.steer(index, direction);
    game.step();
    for (const { index, crash } of players) {
      if (crash) crashedAt[index] = Math.min(crashedAt[index], now);
    }
  }
  await Promise.all(bots.map((bot) => bot.leave?.()));

  const sound = players.filter(({ index }) => !faults[index]);
  const longestLived = topBy(sound, ({ index }) => crashedAt[index]);
  const winners = topBy(longestLived, ({ score }) => score).map(({ index }) => index);
  return { game, entrants, winners, faults, moves: movesMade() };
}

async function ask(bot: Seated): Promise<Direction | Fault> {
  try {
    return await bot.choose();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

function topBy<T>(all: T[], measure: (each: T) => number): T[] {
  const top = Math.max(...all.map(measure));
  return all.filter((each) => measure(each) === top);
}
