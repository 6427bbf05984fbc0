import type { Engine } from "../../core/game/engine.ts";
import { crashLine, RESULT, type Who } from "../text/result.ts";
import { type Standing, victoryOf, whoIs } from "./outcome.ts";

/** What ended a game, in a sentence or two. */
export function causeOf(
  game: Engine,
  seats?: readonly string[],
  names?: Standing["names"],
): string {
  const { status, winner, setup, world: { players, notes } } = game;
  if (status === "won") {
    const [{ score, moves }] = players;
    const lines = {
      escaped: RESULT.escaped,
      reached: RESULT.reached(score, moves),
      filled: RESULT.filled(moves),
    };
    return lines[victoryOf(game)];
  }
  const who = (player: number): Who => {
    if (player >= setup.players) return { role: "twin", player };
    const known = whoIs(player, seats, names);
    // A number tells one snake from others, and a lone one has none.
    return setup.players === 1 && known.role === "player" ? { role: "snake", player } : known;
  };
  // A room may stop a round short of its goal.
  if (winner !== null && players[winner].score >= notes.goal) {
    return RESULT.firstTo(notes.goal, who(winner));
  }
  // A twin that only copied its player's crash has nothing to add.
  const told = players.filter(({ crash, index }) =>
    index < setup.players || crash?.cause !== players[0].crash?.cause
  );
  const lines = told.flatMap(({ crash, out, index }) =>
    crash && !out ? crashLine(crash, who(index), who(crash.into), setup.players > 2) : []
  );
  if (status === "over" && winner === null) {
    lines.push(told.filter(({ out }) => !out).length > 2 ? RESULT.tiedAtTheTop : RESULT.tied);
  }
  if (winner !== null && players[winner].crash) lines.push(RESULT.onPoints(who(winner)));
  return [...new Set(lines)].join(" ");
}
