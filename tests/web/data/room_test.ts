// Imports and full storage: what stays, what gives way, and what the player is told.
import { encodeRecord } from "../../../core/game/record_text.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { totals } from "../../../web/data/counters.ts";
import { bests, clearReplays, replays } from "../../../web/data/history.ts";
import { newId } from "../../../web/data/id.ts";
import { importSummary } from "../../../web/text/backup.ts";
import { STORAGE } from "../../../web/text/storage.ts";
import { assert, assertEquals, assertMatch, assertRejects } from "../../assert.ts";
import { bring, crash, onDay, open, reaching, scoring } from "./support.ts";

const ids = (results) => results.map(({ id }) => id).sort();
const finish = (store, game) => store.finish(game, { id: newId() });

function deviceWith(scores, day) {
  const tab = open();
  onDay(day, () => scores.forEach((score) => finish(tab.store, scoring(score))));
  return tab;
}

/** A device with a best on each of many boards, whose replays are long. */
function champion(count) {
  const tab = open();
  for (let n = 0; n < count; n++) finish(tab.store, crash(reaching(25, { width: 13 + n })));
  return tab;
}

Deno.test("an import removes no replay in either direction, nor does the next game", async () => {
  const [few, many] = [deviceWith([3, 1, 2], 1), deviceWith([...Array(19).fill(1), 5], 2)];
  const files = [few, many].map(({ store }) => exportBackup(store));
  const all = ids([...replays(few.store), ...replays(many.store)]);
  const reports = [await bring(few.store, files[1]), await bring(many.store, files[0])];
  assertEquals(reports.map(({ added }) => [added.bests, added.replays]), [[1, 20], [0, 3]]);
  assertEquals([ids(replays(few.store)), ids(replays(many.store))], [all, all]);
  finish(few.store, scoring(0));
  assertEquals(replays(few.store).length, 24);
});

Deno.test("a best that an import beats stays as a replay, however old it is", async () => {
  const { store, storage } = deviceWith([3, ...Array(20).fill(0)], 1);
  const [before, file] = [replays(store), exportBackup(deviceWith([5], 2).store)];
  storage.quota = storage.used + 50;
  assertEquals([(await bring(store, file)).noRoom.bests, replays(store)], [1, before]);
  storage.quota = Infinity;
  await bring(store, file);
  assertEquals([bests(store)[0].score, replays(store).length], [5, before.length + 1]);
});

Deno.test("with little room an import takes scores first, and its counts are true", async () => {
  const file = exportBackup(champion(12).store);
  const seen = [0, 1500, 4200, 6500, Infinity].map(async (free) => {
    const { store, storage } = deviceWith([1, 2, 3], 1);
    const own = ids(replays(store));
    storage.quota = storage.used + free;
    const { added, noRoom } = await bring(store, file);
    const reopened = open(storage).store;
    assertEquals(ids(replays(reopened)).filter((id) => own.includes(id)), own);
    assertEquals([bests(reopened).length - 1, replays(reopened).length - 3], [
      added.bests,
      added.replays,
    ]);
    assertEquals([added.bests + noRoom.bests, added.replays + noRoom.replays], [12, 12]);

    storage.quota = Infinity;
    assertEquals((await bring(store, file)).added, noRoom);
    return [added.bests, added.replays].map((n) => n === 0 ? "none" : n < 12 ? "some" : "all");
  });
  assertEquals((await Promise.all(seen)).map(String), [
    "none,none",
    "some,none",
    "all,some",
    "all,some",
    "all,all",
  ]);
});

Deno.test("the replays of bests give way to a score and to a save, oldest first", () => {
  const { store, storage, problems } = champion(6);
  for (const { id } of store.recent()) store.shelf.remove("recent", id);
  storage.quota = storage.used;
  finish(store, scoring(2));
  store.save(reaching(1), { id: "going" });
  const reopened = open(storage).store;
  assertEquals([bests(reopened).length, totals(reopened).games], [7, 7]);
  assertEquals([reopened.unfinished().length, problems], [1, [STORAGE.full]]);
  assertEquals([bests(reopened)[1], bests(reopened)[6]].map(({ record }) => !!record), [
    true,
    false,
  ]);
});

Deno.test("clearing the replays keeps every score and game", async () => {
  const { store, storage } = champion(2);
  await bring(store, exportBackup(deviceWith([2, 1], 1).store));
  store.save(reaching(1), { id: "going" });
  assertEquals(clearReplays(store), 4);
  const reopened = open(storage).store;
  assertEquals([replays(reopened), bests(reopened).length], [[], 3]);
  assertEquals([totals(reopened).games, reopened.unfinished().length], [4, 1]);
});

Deno.test("an import tells its progress, and cancelling it changes nothing", async () => {
  const file = exportBackup(deviceWith([1, 2, 3], 1).store);
  const heard = [];
  await bring(open().store, file, { onProgress: (fraction) => heard.push(fraction) });
  assertEquals(heard, [0.2, 0.4, 0.6, 0.8, 1]);
  for (const at of heard) {
    const { store, storage } = open();
    const control = new AbortController();
    const onProgress = (fraction) => fraction === at && control.abort(new Error("Stop"));
    await assertRejects(
      () => bring(store, file, { signal: control.signal, onProgress }),
      Error,
      "Stop",
    );
    assertEquals(storage.written, []);
  }
});

Deno.test("one limit covers all of an import's work; past it, scores still arrive", async () => {
  const source = deviceWith([1, 2, 3], 1).store;
  source.save(reaching(1), { id: "going" });
  const file = exportBackup(source);
  const { store } = open();
  let now = 0;
  performance.now = () => now;
  try {
    // Each entry takes four seconds, so that the third is the last to start in time.
    const report = await bring(store, file, { onProgress: () => now += 4000 });
    assertEquals([report.added.games, report.added.bests, report.added.replays], [1, 1, 1]);
    assertMatch(importSummary(report), /no time to check 2 /);
    const none = await bring(open().store, file, { patience: 0 });
    assertEquals([none.added.bests, none.added.replays, none.unchecked], [1, 0, 4]);
    assertEquals((await bring(store, file)).added.replays, 2);
  } finally {
    delete performance.now;
  }
});

Deno.test("what a later version added to a backup is called newer; the rest arrives", async () => {
  const backup = JSON.parse(exportBackup(deviceWith([1, 2, 3], 1).store));
  const record = scoring(1).record();
  backup.settings = { theme: "dark", twists: ["wrap", "someday"] };
  backup.recent[1].setup.twists = ["someday"];
  backup.recent[2].record = encodeRecord({
    ...record,
    setup: { ...record.setup, twists: ["someday"] },
  });
  const { store } = open();
  const report = await bring(store, JSON.stringify(backup));
  assertEquals([report.newer, bests(store)[0].score, store.settings.twists], [3, 3, ["wrap"]]);
  assertMatch(importSummary(report), /^Imported.*newer/);
  assert(exportBackup(store).includes("someday"));
});
