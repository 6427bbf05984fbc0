// Which of the Journey's levels are open, and which comes next.
import { formatLevel } from "../../core/blueprint/format.ts";
import type { Level } from "../../core/blueprint/level.ts";
import { LEVELS } from "../../core/levels/journey.ts";
import { starCount, starsOf } from "../data/stars.ts";
import type { Store } from "../data/store.ts";

/** The first gate takes one star on all but one level. None takes more than half that came before. */
export const WORLDS = [
  { garden: "meadow", gate: 0 },
  { garden: "beach", gate: 9 },
  { garden: "snow", gate: 21 },
  { garden: "blossom", gate: 35 },
  { garden: "pond", gate: 51 },
  { garden: "lcd", gate: 70 },
];

/** How many levels of a world can be left for later. */
const SKIPS = 2;

export function levelsIn(world: number): Level[] {
  return LEVELS.filter((level) => level.world === world);
}

/** Any record can claim an id, so it takes the whole text to be one of the Journey's levels. */
export function isOfJourney(level: Level): boolean {
  const own = LEVELS.find(({ id }) => id === level.id);
  return !!own && formatLevel(own) === formatLevel(level);
}

/** How many more of the levels before it in its world a level waits for. */
export function winsToOpen(store: Store, level: Level): number {
  const all = levelsIn(level.world);
  const skipped = all.slice(0, all.indexOf(level)).filter(({ id }) => !starsOf(store, id));
  return Math.max(0, skipped.length - SKIPS);
}

export function isOpen(store: Store, level: Level): boolean {
  return starsOf(store, level.id) > 0 ||
    (winsToOpen(store, level) === 0 && starCount(store) >= WORLDS[level.world - 1].gate);
}

/** The index of the first world that is still shut, or -1. */
export function nextGate(store: Store): number {
  const stars = starCount(store);
  return WORLDS.findIndex(({ gate }) => gate > stars);
}

/** From the level that was last played, the first that has yet to be won, or else to be bettered. */
export function levelToPlay(store: Store): Level {
  const last = [
    ...store.unfinished().map(({ context, savedAt }) => ({ context, date: savedAt })),
    ...store.recent(),
  ]
    .filter(({ context }) => context.level?.source === "journey")
    .sort((a, b) => b.date - a.date)[0];
  const from = Math.max(0, LEVELS.findIndex(({ id }) => id === last?.context.level?.id));
  const open = [...LEVELS.slice(from), ...LEVELS.slice(0, from)]
    .filter((level) => isOpen(store, level));
  const withUnder = (stars: number) => open.find(({ id }) => starsOf(store, id) < stars);
  return withUnder(1) ?? withUnder(3) ?? open[0];
}
