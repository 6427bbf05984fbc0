import { restore } from "../../../core/game/create.ts";
import { streak } from "../../../core/game/daily.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import { attemptsAt, countAttempt, keepTargets, medalOf } from "../../../web/data/daily.ts";
import { feats } from "../../../web/data/feats.ts";
import { dailies } from "../../../web/data/history.ts";
import { assertEquals, assertRejects } from "../../assert.ts";
import { FakeStorage, fixture, open } from "./support.ts";

const { date, storage: KEPT } = JSON.parse(fixture("daily_data_v2.json"));
const [first, second] = [{ date, version: 1 }, { date, version: 2 }];
const played = () => open(new FakeStorage(KEPT));
const bring = (to, from) => importBackup(to, new Blob([exportBackup(from)]));

function summary(store) {
  return dailies(store).map((best) => [best.context.daily, best.score, medalOf(store, best)])
    .sort();
}

Deno.test("both versions of a date stay whole and apart, in storage and through a backup", async () => {
  const [{ store, problems }, { store: other }] = [played(), open()];
  await bring(other, store);
  for (const each of [store, other]) {
    assertEquals(summary(each), [
      ["2026-12-31", 23, "silver"],
      ["2027-01-01", 23, undefined],
      ["2027-01-02", 22, undefined],
      ["2027-01-02", 9, "bronze"],
    ]);
    assertEquals([each.dailyResult("2027-01-01"), each.dailyResult(date).score], [undefined, 9]);
    assertEquals([attemptsAt(each, first), attemptsAt(each, second)], [1, 2]);
    assertEquals(streak(summary(each).map(([day]) => day), date).current, 3);
  }
  assertEquals(problems, []);
});

Deno.test("attempts add up over tabs and devices, and no import counts one twice", async () => {
  const { store, storage } = open();
  const [{ store: tab }, { store: phone }] = [open(storage), open()];
  for (const each of [store, tab, store, phone]) countAttempt(each, second);
  countAttempt(store, first);
  await bring(phone, store);
  countAttempt(store, second);
  for (const [to, from] of [[store, phone], [phone, store], [phone, store]]) await bring(to, from);
  assertEquals([store, tab, phone].map((each) => attemptsAt(each, second)), [5, 5, 5]);
});

Deno.test("harder targets take no medal away, and gold is a feat", async () => {
  const [{ store }, { store: later }] = [played(), open()];
  const standing = () => [
    medalOf(store, store.dailyResult(date)),
    feats(store).find(({ id }) => id === "gold").isDone,
  ];
  keepTargets(later, second, [20, 40, 60]);
  await bring(store, later);
  assertEquals(standing(), ["bronze", false]);
  keepTargets(later, second, [3, 6, 9]);
  await bring(store, later);
  assertEquals(standing(), ["gold", true]);
});

Deno.test("targets that do not rise are refused by name", async () => {
  const backup = { ...JSON.parse(exportBackup(open().store)), targets: { day: [5, 5, 9] } };
  await assertRejects(
    () => importBackup(open().store, new Blob([JSON.stringify(backup)])),
    Error,
    "targets",
  );
});

Deno.test("practice sets no best, of the day or of Classic", () => {
  const game = restore(decodeRecord(played().store.dailyResult(date).record));
  const { store } = open();
  assertEquals(store.finish(game, { id: "a", daily: date, practice: true }).newBest, false);
  assertEquals([store.shelf.list("best"), store.recent().length], [[], 1]);
});
