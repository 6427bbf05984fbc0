// Storage is shared with tabs of release 1.0, and may have been written by a later version.
import { createEngine } from "../../../core/game/create.ts";
import { encodeRecord } from "../../../core/game/record_text.ts";
import { progressOf, replays } from "../../../web/data/history.ts";
import { rescue } from "../../../web/data/rescue.ts";
import { mend } from "../../../web/data/mend.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { crash, endless, FakeStorage, followTour, open, reaching } from "./support.ts";

const SETTINGS = "snake:settings:";
const entry = (data) => JSON.stringify({ version: 1, data });
const dataAt = (storage, key) => JSON.parse(storage.getItem(key)).data;

/** Saves a game as release 1.0 does, with only the fields that it knows. */
function saveAsReleased(storage, id, game) {
  const saved = { context: { id }, record: encodeRecord(game.record()), savedAt: 1 };
  storage.setItem(`snake:game:${id}`, entry(saved));
}

Deno.test("settings from a later version are used as far as understood, and kept", () => {
  const later = { theme: "dark", board: "vast", twists: ["someday", "wrap"], scent: true };
  const { store, storage, problems } = open(new FakeStorage({ [SETTINGS]: entry(later) }));
  assertEquals(store.settings, { ...open().store.settings, theme: "dark", twists: ["wrap"] });
  assertMatch(problems.join(), /newer/);
  store.changeSettings({ sound: false });
  assertEquals(dataAt(storage, SETTINGS), { ...later, sound: false });
  store.changeSettings({ twists: ["rush"] });
  assertEquals(dataAt(storage, "snake:setting:twists").value, ["rush", "someday"]);
  assertEquals(open(storage).store.settings.twists, ["rush"]);
});

Deno.test("one damaged setting costs only itself", () => {
  const stored = { [SETTINGS]: entry({ theme: 3, twists: null, pad: "left", constructor: 1 }) };
  const { store, problems } = open(new FakeStorage(stored));
  assertEquals(store.settings, { ...open().store.settings, pad: "left" });
  assertMatch(problems.join(), /damaged/);
});

Deno.test("a setting or value that release 1.0 lacks stays out of the entry that it rewrites", () => {
  const { store, storage } = open();
  store.changeSettings({ theme: "dark", music: true, board: "vast" });
  assertEquals(dataAt(storage, SETTINGS), { theme: "dark" });
  assert(dataAt(storage, "snake:setting:music").value);
  store.changeSettings({ board: "small" });
  assertEquals([dataAt(storage, SETTINGS).board, store.settings.board], ["small", "small"]);
});

Deno.test("a series outlasts a save by release 1.0, and goes with its game", () => {
  const { store, storage } = open();
  const [game, series] = [createEngine({ mode: "duel", seed: 1 }), { wins: [2, 1], draws: 0 }];
  store.save(game, { id: "a", series });
  game.step();
  saveAsReleased(storage, "a", game);
  assertEquals(store.saved("a").context.series, series);
  store.discard(store.saved("a"));
  assertEquals(storage.contents, {});
});

Deno.test("a save by release 1.0 shows its score, and is not taken for an empty game", () => {
  const { store, storage } = open();
  saveAsReleased(storage, "a", reaching(3));
  for (let n = 0; n < 20; n++) store.save(endless(1), { id: `${n}` });
  assertEquals(progressOf(store.saved("a")).score, 3);
});

Deno.test("a later save that release 1.0 wrote over is put back, and an ended game stays so", () => {
  const { store, storage } = open();
  const key = "snake:game:a";
  store.save(reaching(9), { id: "a" });
  const oldValue = storage.getItem(key);
  saveAsReleased(storage, "a", reaching(2));
  mend(store.shelf, { key, oldValue, newValue: storage.getItem(key) });
  assertEquals(open(storage).store.saved("a").score, 9);
  store.finish(crash(reaching(9)), { id: "a" });
  saveAsReleased(storage, "a", reaching(2));
  assertEquals(store.unfinished(), []);
});

Deno.test("what release 1.0 set aside comes back if it can be read, but never over a better one", () => {
  const { store, storage } = open();
  store.finish(crash(reaching(3, { speed: "fast" })), { id: "a" });
  store.save(reaching(2), { id: "b" });
  const before = storage.contents;
  for (const key of Object.keys(before).filter((key) => /:(best|game|recent):/.test(key))) {
    storage.setItem(`snake:aside:x1:${key}`, before[key]);
    storage.removeItem(key);
  }
  const damaged = { "snake:aside:x2:snake:game:c": "{cut" };
  storage.setItem(...Object.entries(damaged)[0]);
  const further = store.save(reaching(5), { id: "b" });
  const since = Object.entries(storage.contents).filter(([key]) => !key.includes("aside"));
  rescue(store);
  assertEquals(storage.contents, { ...before, ...Object.fromEntries(since), ...damaged });
  assertEquals([store.saved("b").record, store.recent().length], [further.record, 1]);
});

Deno.test("a best that release 1.0 could file only as a replay becomes the best", () => {
  const { store } = open();
  const ours = crash(reaching(2));
  store.finish(ours, { id: "a" });
  const [best] = store.recent();
  const addReplay = (version, score) => {
    const record = encodeRecord(followTour(createEngine(ours.setup, version), score).record());
    store.addToRecent({ ...best, id: `${version}`, score, record });
  };
  addReplay(1, 6);
  // As a room's is, which sets no best.
  addReplay(2, 9);
  rescue(store);
  assertEquals(store.best(ours.setup), 6);
});

Deno.test("a list that is not read afresh has another tab's new best, and hears of a better", () => {
  const { store, storage } = open();
  const other = open(storage).store;
  const scores = () =>
    replays(store, false).filter(({ isBest }) => isBest).map(({ score }) => score);
  other.finish(crash(reaching(2)), { id: "a" });
  assertEquals(scores(), [2]);
  const [key] = store.shelf.keys("snake:best:");
  const oldValue = storage.getItem(key);
  other.finish(crash(reaching(5)), { id: "b" });
  mend(store.shelf, { key, oldValue, newValue: storage.getItem(key) });
  assertEquals(scores(), [5]);
});
