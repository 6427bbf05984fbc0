import type { Engine } from "../../core/game/engine.ts";
import type { Credits } from "../../core/game/record.ts";
import { topScorer } from "../../core/engine/judge.ts";
import type { Ending } from "../text/result.ts";
import { endingOf, type Standing, whoIs } from "./outcome.ts";

/** Whoever watches a record may not be the one who played, so nobody in it is "you". */
export function castOf({ seats, names }: Credits = {}): Standing {
  return { seats: seats?.map((seat) => seat === "person" ? "someone" : seat), names };
}

/** How a recorded Duel came out. A room's round that stops short was called, and went by points. */
export function verdictOn(end: Engine, credits?: Credits): Ending | undefined {
  const cast = castOf(credits);
  if (end.status !== "playing") return endingOf(end, cast);
  if (!cast.names) return undefined;
  const winner = topScorer(end.world.players.slice(0, end.setup.players).filter(({ out }) => !out));
  if (winner === null) return { kind: "draw" };
  return { kind: "outlasted", winner: whoIs(winner, cast.seats, cast.names) };
}
