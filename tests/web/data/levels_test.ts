import { formatLevel } from "../../../core/blueprint/format.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import { Desk } from "../../../web/data/desk.ts";
import { noteWin, receive, shelve, shelvedLevels, winOf } from "../../../web/data/levels.ts";
import { importSummary } from "../../../web/text/backup.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { CORNER, QUICK, run, SLOW } from "./drawn.ts";
import { FakeStorage, fixture, open } from "./support.ts";

const bring = (store, text) => importBackup(store, new Blob([text])).then(importSummary);
const named = (name) => ({ ...CORNER, name });
const texts = (store) => shelvedLevels(store).map(([, { text }]) => text).sort();

Deno.test("a win holds through a new name, hint or aim, and through no other change", () => {
  const { store } = open();
  const desk = Desk.begin(store, CORNER);
  desk.save();
  for (const game of [run(CORNER, "L"), run(CORNER, QUICK, "slow")]) {
    noteWin(store, desk.name, game);
  }
  assertEquals(winOf(desk.entry), undefined);
  for (const moves of [SLOW, QUICK, SLOW]) noteWin(store, desk.name, run(CORNER, moves));
  desk.change({ ...CORNER, name: "Other", hint: "Go", aims: [] });
  assertEquals(winOf(desk.entry).merit, -run(CORNER, QUICK).world.time);
  const changes = [
    { speed: "fast" },
    { grow: 1 },
    { seed: 1 },
    { twists: ["wrap"] },
    {
      heading: "R",
    },
    { goal: { kind: "eat", count: 2 } },
    { board: ["...*", "....", "@..."] },
  ];
  for (const change of changes) {
    desk.change({ ...CORNER, ...change });
    assertEquals(winOf(desk.entry), undefined);
    desk.undo();
    assert(winOf(desk.entry));
  }
});

Deno.test("a typed name is one step to undo, and a new change ends redoing", () => {
  const { store } = open();
  const desk = Desk.begin(store, CORNER);
  assertEquals(texts(store), []);
  for (const name of ["A", "Ab", "Abc"]) desk.change(named(name), "name");
  desk.undo();
  assertEquals([desk.level.name, desk.canUndo, texts(store)], ["Corner", false, [
    formatLevel(CORNER),
  ]]);
  desk.redo();
  assertEquals(desk.level.name, "Abc");
  desk.undo();
  desk.change(named("New"));
  assertEquals(desk.canRedo, false);
});

Deno.test("another tab's change is taken up, and Undo brings back this tab's", () => {
  const { store, storage } = open();
  const desk = Desk.begin(store, CORNER);
  desk.change(named("Here"));
  shelve(open(storage).store, desk.name, { text: formatLevel(named("There")) });
  assertEquals(Desk.of(store).level.name, "There");
  desk.undo();
  assertEquals(texts(open(storage).store), [formatLevel(named("Here"))]);
});

Deno.test("in full storage a draft waits in memory, and is written once there is room", () => {
  const { store, storage, problems } = open();
  storage.quota = 0;
  Desk.begin(store, CORNER).change(named("Kept"));
  assertEquals([problems.length, storage.length, texts(store).length], [1, 0, 1]);
  storage.quota = Infinity;
  store.shelf.flush();
  assertEquals(texts(open(storage).store), [formatLevel(named("Kept"))]);
});

Deno.test("a level that is received again is shelved once, with the better mark and my win", () => {
  const { store } = open();
  const name = receive(store, run(CORNER, SLOW));
  noteWin(store, name, run(CORNER, SLOW));
  for (const moves of [QUICK, SLOW]) assertEquals(receive(store, run(CORNER, moves)), name);
  const [[, { mark, best }], ...others] = shelvedLevels(store);
  assertEquals([mark.merit, best.merit, others], [-750, -1050, []]);
});

Deno.test("an import keeps the better win of a received level, and both edits of a draft", async () => {
  const [here, there] = [open().store, open().store];
  for (const [store, moves] of [[here, QUICK], [there, SLOW]]) {
    noteWin(store, receive(store, run(CORNER, SLOW)), run(CORNER, moves));
  }
  here.shelf.put("level", "a", { text: formatLevel(named("Here")), changed: 1 });
  there.shelf.put("level", "a", { text: formatLevel(named("There")), changed: 2 });
  assertEquals(await bring(here, exportBackup(there)), "Imported 1 level.");
  assertEquals(await bring(here, exportBackup(there)), "Nothing to add.");
  assertEquals(texts(here), ["Corner", "Here", "There"].map(named).map(formatLevel));
  assertEquals(shelvedLevels(here).find(([, { mark }]) => mark)[1].best.merit, -750);
});

Deno.test("a stored shelf opens whole, and a later version's level is left alone", async () => {
  const { store, problems } = open(new FakeStorage(JSON.parse(fixture("storage_levels.json"))));
  const states = shelvedLevels(store).map(([, entry]) => [!!entry.mark, !!winOf(entry)]);
  assertEquals([states, problems], [[[true, true], [false, true], [false, false]], []]);
  const backup = exportBackup(store);
  const other = open().store;
  assertEquals(await bring(other, backup), "Imported 3 levels.");
  assertEquals(shelvedLevels(other), shelvedLevels(store));
  const later = backup.replace("name: Draft", "gravity: down");
  assertMatch(await bring(open().store, later), /^Imported 2 levels\. 1 item was made by a newer/);
});
