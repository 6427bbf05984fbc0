import { hasEffect, TWIST_NAMES } from "../../core/twists/catalog.ts";
import { playMatch } from "../core/bots/tournament.ts";
import { FIRST_SEED, shareRow, timeRow, timing } from "./rival_rows.ts";
import type { Row } from "./row.ts";

const GAMES = 100;
const TARGET = 0.75;

export function withTwist(twist: string): Row[] {
  const times: number[] = [];
  const match = { games: GAMES, seed: FIRST_SEED, twists: [twist], watch: timing(times) };
  const { share } = playMatch(["hard", "easy"], match);
  return [
    shareRow(`hard against easy with ${twist}, ${GAMES} games`, share, TARGET),
    timeRow(`with ${twist}`, times),
  ];
}

/** It yields each twist's rows as they come, since the whole takes many minutes. */
export default function* (): Iterable<Row> {
  for (const name of TWIST_NAMES) if (hasEffect(name, "duel", "normal")) yield* withTwist(name);
}
