export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = typeof MEDALS[number];

/** The score that earns each of `MEDALS`. They rise. */
export type Targets = [bronze: number, silver: number, gold: number];

/** How many of the targets a score has reached. */
export function reached(score: number, targets: readonly number[] = []): number {
  return targets.filter((target) => score >= target).length;
}

export function medalFor(score: number, targets?: Targets): Medal | undefined {
  return MEDALS[reached(score, targets) - 1];
}

/** How far a score has come from the target before this one, from 0 to 1. */
export function progressTo(index: number, score: number, targets: Targets): number {
  const from = targets[index - 1] ?? 0;
  return Math.min(1, Math.max(0, (score - from) / (targets[index] - from)));
}
