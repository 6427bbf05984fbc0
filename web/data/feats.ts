// Things to reach for, across all the games.
import { streak } from "../../core/game/daily.ts";
import { localDate } from "../platform/local_date.ts";
import { totals } from "./counters.ts";
import { medalOf } from "./daily.ts";
import type { Store } from "./store.ts";
import type { Best } from "./types.ts";

/** What is stored anyway, and never shrinks. The autopilot's games leave none of it. */
interface Evidence {
  classics: Best[];
  bests: Best[];
  eaten: number;
  /** The daily challenges in which gold was won. */
  golds: number;
  /** By level. */
  stars: [id: string, stars: number][];
}

interface Feat {
  goal: number;
  /** Without this, whatever sees the feat done calls `reachFeat`. */
  measure?(evidence: Evidence): number;
}

function highest(bests: Best[], counts: (best: Best) => boolean = () => true): number {
  return Math.max(0, ...bests.filter(counts).map(({ score }) => score));
}

const FEATS = {
  snack: { goal: 25, measure: ({ classics }) => highest(classics) },
  century: { goal: 100, measure: ({ classics }) => highest(classics) },
  quick: {
    goal: 30,
    measure: ({ classics }) => highest(classics, ({ setup }) => setup.speed === "fast"),
  },
  full: { goal: 1, measure: ({ classics }) => +classics.some(fillsBoard) },
  glutton: { goal: 1000, measure: ({ eaten }) => eaten },
  blend: {
    goal: 20,
    measure: ({ classics }) => highest(classics, ({ setup }) => setup.twists.length >= 3),
  },
  taster: {
    goal: 12,
    measure: ({ bests }) =>
      new Set(bests.flatMap(({ setup, score }) => score >= 10 ? setup.twists : [])).size,
  },
  escape: { goal: 1 },
  getaway: { goal: 1 },
  rival: { goal: 1 },
  nemesis: { goal: 1 },
  friend: { goal: 1 },
  week: {
    goal: 7,
    measure: ({ bests }) =>
      streak(bests.flatMap(({ context }) => context.daily ?? []), localDate()).longest,
  },
  gold: { goal: 1, measure: ({ golds }) => golds },
  perfect: { goal: 10, measure: ({ stars }) => stars.filter(([, won]) => won === 3).length },
  // A world's tenth level is its monster's.
  monsters: { goal: 6, measure: ({ stars }) => stars.filter(([id]) => id.endsWith("-10")).length },
  author: { goal: 1 },
  guest: { goal: 1 },
  together: { goal: 1 },
  champion: { goal: 1 },
} satisfies Record<string, Feat>;

export type FeatId = keyof typeof FEATS;

export interface FeatStanding {
  id: FeatId;
  reached: number;
  goal: number;
  isDone: boolean;
}

export function feats(store: Store): FeatStanding[] {
  const { shelf } = store;
  const bests = shelf.list("best");
  const evidence: Evidence = {
    bests,
    classics: bests.filter(({ setup }) => setup.mode === "classic"),
    eaten: totals(store).score,
    golds: bests.filter((best) => medalOf(store, best) === "gold").length,
    stars: shelf.names("stars").map((id) => [id, shelf.get("stars", id) ?? 0]),
  };
  return (Object.entries(FEATS) as [FeatId, Feat][]).map(([id, { goal, measure }]) => {
    const reached = Math.min(goal, measure?.(evidence) ?? shelf.get("feat", id) ?? 0);
    return { id, reached, goal, isDone: reached === goal };
  });
}

export function reachFeat({ shelf }: Store, id: FeatId): void {
  if (!shelf.get("feat", id)) shelf.put("feat", id, FEATS[id].goal);
}

/** A plain snake starts as one cell, and grows by one for each point. */
function fillsBoard({ setup: { width, height, twists }, score }: Best): boolean {
  return twists.length === 0 && width * height >= 36 && score === width * height - 1;
}
