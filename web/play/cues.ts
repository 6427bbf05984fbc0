import { isWin } from "../data/scoring.ts";
import type { Cue } from "../sound/mod.ts";
import type { MatchEvent } from "./match.ts";
import type { Session } from "./session.ts";

/** The sound and buzz that go with an event, if any. */
export function cueFor(event: MatchEvent, { match, newBest }: Session): Cue | undefined {
  if (event === "count") return match.phase === "countdown" ? "count" : "go";
  if (event === "end") {
    return newBest ? "best" : isWin(match.game, match.context.rival) ? "win" : "crash";
  }
  // An autopilot at a hundred times the speed would make one long rattle.
  if (event === "turn" || (event === "eat" && !match.watching)) return event;
}
