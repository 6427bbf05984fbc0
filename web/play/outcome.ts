import type { Engine } from "../../core/game/engine.ts";
import { RIVALS, type Series } from "../data/types.ts";
import type { Ending, Who } from "../text/result.ts";
import type { Round } from "./round.ts";
import { championOf } from "./series.ts";

/** What a record does not say of how its game stood. */
export interface Standing {
  /** Who steered each snake, as in a record's credits. */
  seats?: readonly string[];
  /** By player, for those who have one. */
  names?: readonly (string | undefined)[];
  ghostScore?: number;
  newBest?: boolean;
  /** With this round counted. */
  series?: Series;
}

/** One person among bots is "you"; several people go by their numbers, and so do several rivals. */
export function whoIs(
  player: number,
  seats: readonly string[] = [],
  names?: Standing["names"],
): Who {
  const seat = seats[player];
  const isOnly = (among: readonly string[]) =>
    seats.filter((other) => among.includes(other)).length === 1;
  const as = (role: Who["role"]): Who => ({
    role,
    player,
    ...names?.[player] && { name: names[player] },
  });
  if (seat === "person" && isOnly([seat])) return as("you");
  if (seat === "autopilot") return as("autopilot");
  if (RIVALS.some((rival) => rival === seat)) return as(isOnly(RIVALS) ? "rival" : "one rival");
  return as("player");
}

/** How a finished game came out, and why. */
export function endingOf(game: Engine, standing: Standing): Ending {
  const { seats, names, ghostScore, newBest, series } = standing;
  const { players } = game.world;
  const who = (player: number) => whoIs(player, seats, names);
  const [{ score }] = players;
  if (game.setup.players > 1) {
    if (game.winner === null) return { kind: "draw" };
    const winner = who(game.winner);
    if (championOf(series) === game.winner && series!.target! > 1) {
      return { kind: "match", winner, wins: series!.wins };
    }
    const isLastAlive = players.every(({ crash, index }) => !crash === (index === game.winner));
    // Among more snakes, one that went out earlier may have eaten more than the winner.
    return { kind: isLastAlive || game.setup.players > 2 ? "outlasted" : "ate more", winner };
  }
  if (ghostScore !== undefined) return { kind: "race", score, ghostScore };
  if (game.status === "won") return { kind: victoryOf(game) };
  return { kind: newBest ? "best" : "lost" };
}

/** How a game that was played alone has been won. */
export function victoryOf({ setup, world }: Engine): "escaped" | "reached" | "filled" {
  if (setup.mode === "chase") return "escaped";
  return "goal" in world.notes ? "reached" : "filled";
}

export function endingOfRound(
  { game, seats, makings: { ghostScore }, keeper: { newBest, series } }: Round,
): Ending {
  return endingOf(game, { seats, ghostScore, newBest, series });
}

/** A person has won, or has set a best with nobody to beat. */
export function isCelebrated(ending: Ending, seats: readonly string[]): boolean {
  if (ending.kind === "race") return ending.score > ending.ghostScore;
  if ("winner" in ending) return seats[ending.winner.player] === "person";
  return ending.kind !== "draw" && ending.kind !== "lost" && seats[0] === "person";
}
