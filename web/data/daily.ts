// What is kept of a daily challenge beside its best: the attempts, and the targets of its medals.
import { type Medal, medalFor, type Targets } from "../../core/game/daily_medals.ts";
import { type Challenge, challengeOf } from "../../core/game/daily_version.ts";
import { dailyContest } from "./scoring.ts";
import type { Store } from "./store.ts";
import type { Best } from "./types.ts";

/** Each tab adds to a count of its own, so neither another tab nor an import can lose one. */
export function countAttempt({ shelf, tab }: Store, challenge: Challenge): void {
  const name = `${dailyContest(challenge)}/${tab}`;
  shelf.put("attempts", name, (shelf.get("attempts", name) ?? 0) + 1);
}

export function attemptsAt({ shelf }: Store, challenge: Challenge): number {
  const contest = dailyContest(challenge);
  const counted = shelf.names("attempts").filter((name) => name.startsWith(`${contest}/`))
    .reduce((sum, name) => sum + (shelf.get("attempts", name) ?? 0), 0);
  // Release 1.0 counts none, but its result took one.
  return counted || Number(!!shelf.get("best", contest));
}

export function keptTargets({ shelf }: Store, challenge: Challenge): Targets | undefined {
  return shelf.get("targets", dailyContest(challenge));
}

/** They are never worked out again, so a later model player cannot take a medal away. */
export function keepTargets({ shelf }: Store, challenge: Challenge, targets: Targets): void {
  shelf.put("targets", dailyContest(challenge), targets);
}

export function medalOf(
  store: Store,
  { context: { daily }, setup, score }: Best,
): Medal | undefined {
  return daily ? medalFor(score, keptTargets(store, challengeOf(daily, setup))) : undefined;
}
