/**
 * Totals that need no lock. Each tab adds only to a counter of its own, named `device day tab`, and
 * the totals are the sum. A past day's counters never change, so any tab can fold them into one
 * named `device day`, which stands for everything of that device up to that day. Counters that a
 * fold stands for are ignored, so nothing counts twice if a backup brings them back.
 */
import { sum } from "./own_counter.ts";
import type { Shelf } from "./shelf.ts";
import type { Store } from "./store.ts";
import type { Counter, Totals } from "./types.ts";

/** Every counter that counts. */
export function counters(shelf: Shelf): Counter[] {
  const all = shelf.list("totals");
  const folds = foldDays(all);
  return all.filter((counter) => !isFolded(counter, folds));
}

/** Of this device and of every one whose backup was imported. */
export function totals({ shelf }: Store): Totals {
  return sum(counters(shelf));
}

/** The day of each device's latest fold. */
export function foldDays(all: Counter[]): Map<string, number> {
  const days = new Map<string, number>();
  for (const { device, day, tab } of all.map(nameOf)) {
    if (!tab && day > (days.get(device) ?? -1)) days.set(device, day);
  }
  return days;
}

export function isFolded(counter: Counter, folds: Map<string, number>): boolean {
  const { device, day, tab } = nameOf(counter);
  const through = folds.get(device) ?? -1;
  return tab ? day <= through : day < through;
}

/** Frees the room of counters that a fold stands for. */
export function removeFolded(shelf: Shelf): void {
  const all = shelf.list("totals");
  const folds = foldDays(all);
  for (const counter of all) if (isFolded(counter, folds)) shelf.remove("totals", counter.device);
}

export function fold(shelf: Shelf, device: string, through: number): void {
  const past = counters(shelf).filter((counter) => {
    const name = nameOf(counter);
    return name.device === device && name.day <= through;
  });
  const name = `${device} ${through}`;
  if (past.length > 1 && shelf.fit("totals", name, { device: name, ...sum(past) })) {
    removeFolded(shelf);
  }
}

/** Release 1.0 names its one counter by the device alone. Its day is NaN, so it is never folded. */
function nameOf(counter: Counter): { device: string; day: number; tab?: string } {
  const [device, day, tab] = counter.device.split(" ");
  return { device, day: Number(day), tab };
}
