import { restore } from "../../../core/game/create.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { encodeRecord } from "../../../core/game/record_text.ts";
import { summarise } from "../../data/scoring.ts";
import type { Store } from "../../data/store.ts";

/**
 * Puts a round among the replays, once however often it is heard of. It is listed with the score of
 * `player`, or for one who watched with the highest. It sets no best: the company decides too much.
 */
export function keepReplay(store: Store, round: string, record: GameRecord, player: number): void {
  const id = `room ${round}`;
  if (store.shelf.get("recent", id)) return;
  const scores = restore(record).world.players.map(({ score }) => score);
  store.addToRecent({
    id,
    date: Date.now(),
    setup: summarise(record.setup),
    score: scores[player] ?? Math.max(...scores),
    context: { id },
    record: encodeRecord(record),
  });
}
