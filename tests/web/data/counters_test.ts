import { exportBackup } from "../../../web/data/backup_export.ts";
import { totals } from "../../../web/data/counters.ts";
import { newId } from "../../../web/data/id.ts";
import { assertEquals } from "../../assert.ts";
import { bring, FakeStorage, onDay, open, scoring } from "./support.ts";

const GAME = scoring(1);
const finish = (store, day) => onDay(day, () => store.finish(GAME, { id: newId() }));
const counters = (storage) => [...storage.items.keys()].filter((key) => key.includes(":totals:"));

/** Runs tabs that see none of each other's writes until all are done, as with no lock. */
function atOnce(storage, tabs, act) {
  const before = storage.contents;
  for (const tab of tabs) {
    tab.storage.items = new Map(Object.entries(before));
    act(tab.store);
    for (const key of Object.keys(before)) if (!tab.storage.items.has(key)) storage.removeItem(key);
    for (const [key, text] of tab.storage.items) {
      if (text !== before[key]) storage.setItem(key, text);
    }
  }
}

for (const [name, dayOf] of [["on one day", () => 9], ["over many days", (round) => round + 9]]) {
  Deno.test(`two tabs that always finish at the same moment count every game ${name}`, () => {
    const [storage, tabs] = [new FakeStorage(), [open(), open()]];
    for (let round = 0; round < 30; round++) {
      atOnce(storage, tabs, (store) => finish(store, dayOf(round)));
    }
    assertEquals(totals(open(storage).store).games, 60);
  });
}

Deno.test("past visits fold into one counter, and old backups never count twice", async () => {
  const [phone, laptop] = [open(), open()];
  const backups = [];
  for (let visit = 0; visit < 30; visit++) {
    finish(open(phone.storage).store, 9 + Math.floor(visit / 2));
    if (visit % 7 === 1) backups.push(exportBackup(phone.store));
  }
  assertEquals(counters(phone.storage).length, 5);
  for (const backup of [...backups, ...backups.toReversed()]) {
    for (const { store } of [phone, laptop]) await bring(store, backup);
  }
  for (const { store, storage } of [phone, laptop]) {
    assertEquals([totals(store).games, counters(storage).length], [30, 5]);
  }
});

Deno.test("a game counts after the clock is put back to a day that is folded", () => {
  const { store } = open();
  for (const day of [9, 10, 20, 9, 10, 30]) finish(store, day);
  assertEquals(totals(store).games, 6);
});
