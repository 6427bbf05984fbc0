import { restore } from "../../../core/game/create.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { encodeRecord } from "../../../core/game/record_text.ts";
import { scoreOf, summarise } from "../../data/scoring.ts";
import type { Store } from "../../data/store.ts";

/**
 * Puts a round among the replays, once however often it is heard of. It is listed with its highest
 * score, as between friends on one device. It sets no best: the company decides too much.
 */
export function keepReplay(store: Store, round: string, record: GameRecord): void {
  const id = `room ${round}`;
  if (store.shelf.get("recent", id)) return;
  store.addToRecent({
    id,
    date: Date.now(),
    setup: summarise(record.setup),
    score: scoreOf(restore(record), {}),
    context: { id },
    record: encodeRecord(record),
  });
}
