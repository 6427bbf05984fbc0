// The part of the totals that a first game needs. counters.ts explains them.
import type * as Counters from "./counters.ts";
import { newId } from "./id.ts";
import type { Shelf } from "./shelf.ts";
import type { Totals } from "./types.ts";

const DAY = 86_400_000;

export function sum(parts: Totals[]): Totals {
  const of = (name: keyof Totals) => parts.reduce((total, part) => total + part[name], 0);
  return { games: of("games"), score: of("score"), wins: of("wins"), time: of("time") };
}

/** A shelf that cannot yet read what is stored knows of no folds, and so needs no `folding`. */
export function addToTotals(
  shelf: Shelf,
  tab: string,
  played: Totals,
  folding?: Pick<typeof Counters, "fold" | "foldDays">,
): void {
  let device = shelf.get("device");
  if (!device) shelf.put("device", "", device = newId());
  const today = Math.floor(Date.now() / DAY);
  // The clock may have been put back, to a day that is already folded.
  const day = Math.max(today, (folding?.foldDays(shelf.list("totals")).get(device) ?? -1) + 1);
  const name = `${device} ${day} ${tab}`;
  const before = shelf.get("totals", name);
  shelf.put("totals", name, { device: name, ...sum(before ? [before, played] : [played]) });
  // Yesterday may have ended a moment ago, with another tab's last write still on its way.
  folding?.fold(shelf, device, today - 2);
}
