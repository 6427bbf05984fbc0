import type { Engine } from "../../core/game/engine.ts";
import { crashLine, RESULT } from "../text/result.ts";
import { whoIs } from "./outcome.ts";

/** What ended a game, in a sentence or two. */
export function causeOf(
  { status, winner, setup, world }: Engine,
  seats?: readonly string[],
): string {
  const { players } = world;
  if (status === "won") {
    return setup.mode === "chase" ? RESULT.escaped : RESULT.filled(players[0].moves);
  }
  const lines = players.flatMap(({ crash, out, index }) =>
    crash && !out ? crashLine(crash, whoIs(index, seats), whoIs(crash.into, seats)) : []
  );
  if (status === "over" && winner === null) lines.push(RESULT.tied);
  if (winner !== null && players[winner].crash) lines.push(RESULT.onPoints(whoIs(winner, seats)));
  return [...new Set(lines)].join(" ");
}
