import { Buffer } from "node:buffer";
import { encodeRecord } from "../../../core/game/record_text.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { MAX_FILE_SIZE } from "../../../web/data/backup_file.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import { setAside } from "../../../web/data/damage.ts";
import { totals } from "../../../web/data/counters.ts";
import { bests, dailies, replays } from "../../../web/data/history.ts";
import { importSummary } from "../../../web/text/backup.ts";
import { assert, assertEquals, assertMatch, assertRejects } from "../../assert.ts";
import { crash, duel, endless, FakeStorage, open, play, scoring } from "./support.ts";

const going = (instants) => play({ mode: "classic", seed: 3 }, { instants });
const bring = (store, ...parts) => importBackup(store, new Blob(parts)).then(importSummary);
const scores = (results) => results.map(({ score }) => score);

function used() {
  const { store, storage } = open();
  store.changeSettings({ theme: "dark", ownBoard: { width: "3", height: "2", food: 'é "{" \\' } });
  store.finish(scoring(5), { id: "a" });
  store.finish(scoring(2, { speed: "fast" }), { id: "b" });
  store.finish(scoring(1), { id: "c", daily: "2026-02-28" });
  store.save(going(20), { id: "d", ghost: encodeRecord(scoring(5).record()) });
  return { store, storage };
}

function everything(store) {
  const { settings } = store;
  const sorted = replays(store).sort((a, b) => a.id < b.id ? -1 : 1);
  return [settings, bests(store), dailies(store), sorted, totals(store), store.unfinished()];
}

Deno.test("a backup carries everything, and a second import changes nothing", async () => {
  const source = used().store;
  const { store, storage } = open();
  assertEquals(
    await bring(store, exportBackup(source)),
    "Imported 3 best scores, 3 replays, 1 unfinished game, 2 settings and totals.",
  );
  assertEquals(everything(open(storage).store), everything(source));
  const before = storage.contents;
  assertMatch(await bring(store, exportBackup(source)), /^Nothing to add/);
  assertEquals(storage.contents, before);
  assertMatch(await bring(store, exportBackup(open().store)), /^Nothing to add/);
});

Deno.test("import merges: no best falls, and totals add once however files go round", async () => {
  const phone = used().store;
  const old = exportBackup(phone);
  const laptop = open().store;
  laptop.changeSettings({ theme: "light" });
  laptop.finish(scoring(3), { id: "x" });
  laptop.finish(scoring(4, { speed: "fast" }), { id: "y" });
  await bring(laptop, old);
  phone.finish(scoring(1), { id: "z" });
  await bring(phone, exportBackup(laptop));
  await bring(laptop, exportBackup(phone));
  await bring(laptop, old);
  for (const store of [phone, laptop]) {
    assertEquals(scores(bests(store)).sort(), [4, 5]);
    assertEquals([totals(store).games, totals(store).score], [6, 16]);
  }
  assertEquals([laptop.settings.theme, laptop.settings.ownBoard.width], ["light", "3"]);
});

Deno.test("an old backup neither rewinds a game, revives one, nor pushes one out", async () => {
  const { store } = used();
  const old = exportBackup(store);
  store.save(going(30), { id: "d" });
  await bring(store, old);
  assertEquals(store.unfinished()[0].record, encodeRecord(going(30).record()));
  store.finish(crash(going(30)), { id: "d" });
  await bring(store, old);
  assertEquals(store.unfinished(), []);

  const full = open().store;
  for (let n = 0; n < 20; n++) full.save(going(1), { id: `${n}` });
  const before = full.unfinished();
  assertMatch(await bring(full, old), /1 unfinished game/);
  assertEquals(full.unfinished().filter(({ context }) => context.id !== "d"), before);
});

Deno.test("a backup is read however it was saved again", async () => {
  const source = used().store;
  const text = exportBackup(source);
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const forms = [
    `\uFEFF${text}`,
    `${JSON.stringify(JSON.parse(text, reversed), null, "\t").replaceAll("\n", "\r\n")}\r\n`,
    Buffer.from(text, "latin1"),
    ...[text, `\uFEFF${text}`].flatMap((form) => [
      Buffer.from(form, "utf16le"),
      Buffer.from(form, "utf16le").swap16(),
    ]),
  ];
  for (const form of forms) {
    const { store } = open();
    await bring(store, form);
    assertEquals(everything(store), everything(source));
  }
});

Deno.test("a bad file is refused with its cause, and changes nothing", async () => {
  const text = exportBackup(used().store);
  const edited = (change) => {
    const backup = JSON.parse(text);
    change(backup);
    return JSON.stringify(backup);
  };
  const record = scoring(1).record();
  const misfit = encodeRecord({ ...record, instants: 9999 });
  const cases = [
    [" \n", "empty"],
    ["name,score\nme,3", "not a Snake backup"],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0xff), "not a Snake backup"],
    ["null", "not a Snake backup"],
    ['{"version":1}', "not a Snake backup"],
    [text.replace(",", ",,"), "not valid JSON"],
    ['{"app":"snake","version":2}', "newer version"],
    [edited((b) => b.version = "1"), '"version" is damaged'],
    [edited((b) => delete b.bests), 'no "bests" list'],
    [edited((b) => b.settings.theme = 3), '"settings" is damaged'],
    [edited((b) => b.totals[0].games = -1), 'entry 1 of "totals"'],
    [edited((b) => b.bests[1].score = 999), 'entry 2 of "bests"'],
    [edited((b) => b.bests[0].setup.speed = "slow"), 'entry 1 of "bests"'],
    [edited((b) => b.bests[0].setup.speed = "Normal"), 'entry 1 of "bests"'],
    [edited((b) => b.bests[2].context.daily = "2026-02-30"), 'entry 3 of "bests"'],
    [edited((b) => b.recent[2].date = 1e17), 'entry 3 of "recent"'],
    [edited((b) => b.recent[2].record += "AAAA"), 'entry 3 of "recent"'],
    [edited((b) => b.unfinished[0].context.ghost = misfit), 'entry 1 of "unfinished"'],
    [edited((b) => b.recent[0].record = misfit), "entry 1"],
    [edited((b) => b.unfinished[0].score = 99), 'entry 1 of "unfinished"'],
    [edited((b) => b.unfinished[0].context.series = { wins: [1, 0], draws: 0 }), '"unfinished"'],
    [edited((b) => b.unfinished[0].context.ghost = encodeRecord(duel().record())), '"unfinished"'],
    [edited((b) => b.recent[1].context.rival = "easy"), 'entry 2 of "recent"'],
  ];
  for (let end = 1; end < text.length; end += end < 400 ? 1 : 37) {
    cases.push([text.slice(0, end), "cut off"]);
  }
  const { store, storage } = open();
  for (const [file, cause] of cases) await assertRejects(() => bring(store, file), Error, cause);
  await assertRejects(() => importBackup(store, { size: MAX_FILE_SIZE + 1 }), Error, "over 5 MB");
  assertEquals([storage.written, everything(store)], [[], everything(open().store)]);
});

Deno.test("an export holds the text of whatever is damaged, and still imports", async () => {
  const { storage } = used();
  storage.setItem("snake:game:x", "{set aside");
  const { store } = open(storage);
  setAside(store);
  storage.setItem("snake:game:y", "{cut \ud83d");
  const key = "snake:best:classic 12x20 normal alone";
  storage.setItem(key, storage.getItem(key).replace('"score":5', '"score":50'));

  const text = exportBackup(store);
  const raw = JSON.parse(text).damaged.map(({ text }) => text);
  assertEquals(raw.slice(0, 2), ["{cut \ud83d", "{set aside"]);
  assertMatch(raw[2], /"score":50/);
  assertMatch(await bring(open().store, text), /^Imported/);
  const edited = JSON.parse(raw[2]);
  assert(JSON.parse(text).bests.some(({ id, record }) => id === edited.id && !record));
});

Deno.test("a store too large for one file exports every score, and imports", async () => {
  const { store, storage } = used();
  storage.setItem("snake:game:x", "é".repeat(1_500_000));
  storage.setItem("snake:game:y", '"'.repeat(1_500_000));
  store.save(endless(10), { id: "e" });
  const text = exportBackup(store);
  assertEquals(JSON.parse(text).leftOut, 1);
  const other = open().store;
  assertMatch(await bring(other, text), /1 item was left out of the file/);
  assertEquals(everything(other), everything(store));
});

Deno.test("an import that storage refuses claims nothing", async () => {
  const { store } = open(Object.assign(new FakeStorage(), { denied: true }));
  assertMatch(
    await bring(store, exportBackup(used().store)),
    /^Storage.*3 best scores.*not be saved/,
  );
  assertEquals(bests(store), []);
});
