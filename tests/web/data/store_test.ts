import { checkOptions } from "../../../core/game/options.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { MAX_INSTANTS } from "../../../core/game/record_limits.ts";
import { restore } from "../../../core/game/create.ts";
import { setAside, unreadable } from "../../../web/data/damage.ts";
import { totals } from "../../../web/data/counters.ts";
import { bests, dailies, replays } from "../../../web/data/history.ts";
import { newId } from "../../../web/data/id.ts";
import * as reader from "../../../web/data/reader.ts";
import { Store } from "../../../web/data/store.ts";
import { STORAGE } from "../../../web/text/storage.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { duel, endless, FakeStorage, open, play, replacing, scoring, tour } from "./support.ts";

const CLASSIC = checkOptions({ mode: "classic", seed: 1 });
const BEST_KEY = "snake:best:classic 12x20 normal alone";
const finish = (store, game, context = {}) => store.finish(game, { id: newId(), ...context });
const going = (instants = 10) => endless(instants);
const ids = (store) => store.unfinished().map(({ context }) => context.id);
const scores = (results) => results.map(({ score }) => score);

Deno.test("settings start at their defaults and are kept, typed text as it was typed", () => {
  const { store, storage } = open();
  assertEquals([store.settings.board, store.settings.sound], ["medium", true]);
  assertEquals(storage.contents, {});
  const ownBoard = { width: " 3", height: "two", food: "[[1,2],\n" };
  store.changeSettings({ ownBoard, sound: false });
  assertEquals(open(storage).store.settings, { ...open().store.settings, ownBoard, sound: false });
});

Deno.test("a saved game opens at the same position", () => {
  const { store, storage } = open();
  const game = play({ mode: "classic", seed: 3 }, { instants: 40 });
  game.advance(70);
  store.save(game, { id: "a", daily: "2026-01-31" });
  const [saved] = open(storage).store.unfinished();
  assertEquals(saved.context, { id: "a", daily: "2026-01-31" });
  assertEquals(restore(decodeRecord(saved.record)).snapshot(), game.snapshot());
});

Deno.test("twenty unfinished games are kept side by side, and finishing removes one", () => {
  const { store } = open();
  for (let n = 0; n < 20; n++) store.save(going(), { id: `${n}` });
  store.save(going(), { id: "0" });
  store.save(going(), { id: "new" });
  assertEquals(ids(store).length, 20);
  assertEquals([...ids(store).slice(0, 3), ids(store).at(-1)], ["new", "0", "19", "2"]);
  store.finish(scoring(1), { id: "0" });
  store.save(scoring(1), { id: "0" });
  store.discard(store.saved("19"));
  assertEquals(ids(store).slice(0, 2), ["new", "18"]);
});

Deno.test("a save writes one key and nothing else", () => {
  const { store, storage } = open();
  finish(store, scoring(3));
  storage.written = [];
  store.save(going(), { id: "a" });
  assertEquals(storage.written, ["snake:game:a"]);
});

Deno.test("only a higher score is a new best, and 0 never is", () => {
  const { store } = open();
  assertEquals([0, 3, 3, 2, 4].map((score) => finish(store, scoring(score))), [
    { newBest: false, best: 0 },
    { newBest: true, best: 3 },
    { newBest: false, best: 3 },
    { newBest: false, best: 3 },
    { newBest: true, best: 4 },
  ]);
  assertEquals(scores(bests(store)), [4]);
  assertEquals([totals(store).games, totals(store).score], [5, 12]);
});

Deno.test("a best belongs to its game, board, speed and blend", () => {
  const { store } = open();
  const options = { mode: "classic", seed: 9, twists: ["rush", "feast"] };
  finish(store, scoring(3, { twists: options.twists }));
  const best = (change) => store.best(checkOptions({ ...options, ...change }));
  assertEquals([best({ width: 20, height: 12 }), best({ twists: ["feast", "rush"] })], [3, 3]);
  const others = [
    { width: 13 },
    { speed: "fast" },
    { twists: ["rush"] },
    { mode: "duel", width: 12, height: 20, players: 1 },
    { layout: { food: [] } },
  ];
  assertEquals(others.map(best), [0, 0, 0, 0, 0]);
});

Deno.test("Duel keeps a best for each opponent, and a win only against a rival", () => {
  const { store } = open();
  const game = duel();
  assertEquals(finish(store, game, { rival: "hard" }), { newBest: true, best: 1 });
  assertEquals(finish(store, game), { newBest: true, best: 2 });
  assertEquals([
    store.best(game.setup, { rival: "easy" }),
    store.best({ ...game.setup, players: 1 }),
  ], [0, 0]);
  assertEquals(totals(store), { games: 2, score: 4, wins: 1, time: 900 });
});

Deno.test("a layout sets no best; the autopilot sets neither a best nor totals", () => {
  const { store } = open();
  const nothing = { newBest: false, best: 0 };
  assertEquals(finish(store, scoring(3), { assisted: true }), nothing);
  assertEquals(totals(store).games, 0);
  const food = [[0, 1], [1, 1], [1, 0]].map((cell) => ({ cell }));
  assertEquals(finish(store, tour({ seed: 1, width: 2, height: 2, layout: { food } })), nothing);
  assertEquals([totals(store).wins, bests(store), replays(store).length], [1, [], 2]);
});

Deno.test("a daily game competes with its own date only, and 0 still counts as played", () => {
  const { store } = open();
  finish(store, scoring(5));
  const daily = (score, daily) => finish(store, scoring(score), { daily });
  assertEquals(daily(2, "2026-03-01"), { newBest: true, best: 2 });
  assertEquals(daily(1, "2026-03-01"), { newBest: false, best: 2 });
  assertEquals(daily(0, "2026-03-02"), { newBest: false, best: 0 });
  assertEquals(daily(6, "2026-02-28"), { newBest: true, best: 6 });
  assertEquals(scores(dailies(store)), [0, 2, 6]);
  assertEquals([store.best(CLASSIC), store.best(CLASSIC, { daily: "2026-03-01" })], [5, 2]);
});

Deno.test("the replays are the last twenty games and every best, each once", () => {
  const { store } = open();
  finish(store, scoring(4));
  for (let n = 0; n < 25; n++) finish(store, scoring(1));
  finish(store, scoring(2, { speed: "fast" }));
  assertEquals(scores(replays(store)), [2, ...Array(19).fill(1), 4]);
  assertEquals(scores(replays(store).filter(({ isBest }) => isBest)), [2, 4]);
  assertEquals(restore(decodeRecord(replays(store)[20].record)).snapshot(), scoring(4).snapshot());
});

Deno.test("a game past the limits keeps its last save, and its score without a replay", () => {
  const { store, problems } = open();
  store.save(endless(5), { id: "a" });
  const long = endless(6);
  long.instants = MAX_INSTANTS + 1;
  store.save(long, { id: "a" });
  assertEquals(decodeRecord(store.unfinished()[0].record).instants, 5);
  assertEquals(finish(store, scoring(2, { width: 101 })), { newBest: true, best: 2 });
  assertEquals([replays(store), totals(store).score, problems.length], [[], 2, 1]);
  assertMatch(problems[0], /too large/);
});

function playsOnInMemory(store, problems) {
  store.changeSettings({ theme: "dark" });
  store.save(going(), { id: "a" });
  finish(store, scoring(3));
  assertEquals(finish(store, scoring(2)), { newBest: false, best: 3 });
  assertEquals([store.settings.theme, ids(store), totals(store).games], ["dark", ["a"], 2]);
  assertEquals(problems.length, 1);
  assertMatch(problems[0], /nothing is being saved/);
}

Deno.test("storage denied: the localStorage getter throws", () => {
  const get = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  replacing(globalThis, "localStorage", { get }, () => {
    const problems = [];
    const store = new Store((message) => problems.push(message));
    store.learn(reader);
    playsOnInMemory(store, problems);
  });
});

Deno.test("storage denied: setItem throws, and what was stored stays", () => {
  const { store, storage, problems } = open();
  finish(open(storage).store, scoring(1), { assisted: true });
  const before = storage.contents;
  storage.denied = true;
  playsOnInMemory(store, problems);
  assertEquals(storage.contents, before);
});

Deno.test("what had to wait in memory is saved once storage works again", () => {
  const { store, storage } = open();
  storage.denied = true;
  finish(store, scoring(3));
  storage.denied = false;
  finish(store, scoring(1));
  const reopened = open(storage).store;
  assertEquals([reopened.best(CLASSIC), totals(reopened).games], [3, 2]);
});

Deno.test("full storage gives up the oldest replays before a score", () => {
  const { store, storage, problems } = open();
  for (let score = 1; score <= 6; score++) finish(store, scoring(score));
  storage.quota = storage.used;
  finish(store, scoring(7, { speed: "fast" }));
  const reopened = open(storage).store;
  assertEquals([scores(bests(reopened)), problems], [[7, 6], [STORAGE.full]]);
  assertEquals(scores(reopened.recent()).slice(0, 3), [7, 6, 5]);
  assert(!scores(reopened.recent()).includes(1));
});

Deno.test("a best whose replay can never fit is kept without it, at no needless cost", () => {
  const { store, storage } = open();
  finish(store, scoring(1));
  storage.quota = storage.used + 600;
  const game = tour({ seed: 1, width: 12, height: 12 });
  finish(store, game);
  const reopened = open(storage).store;
  assertEquals([reopened.best(game.setup), scores(reopened.recent())], [143, [1]]);
});

for (
  const [name, spoil, message] of [
    ["cut off", (text) => text.slice(0, -9), /damaged/],
    ["empty", () => "", /damaged/],
    ["null", () => "null", /damaged/],
    ["of the wrong shape", () => '{"version":1,"data":true}', /damaged/],
    ["newer", (text) => text.replace('"version":1', '"version":2'), /newer version/],
  ]
) {
  Deno.test(`data that is ${name} is never overwritten, whichever entry it is`, () => {
    const first = open();
    first.store.changeSettings({ pad: "left" });
    first.store.save(going(), { id: "a" });
    finish(first.store, scoring(2));
    assertEquals(first.storage.length, 7);

    for (const [key, good] of first.storage.items) {
      const text = spoil(good);
      const { store, storage, problems } = open(
        new FakeStorage({ ...first.storage.contents, [key]: text }),
      );
      store.changeSettings({ theme: "dark" });
      store.save(going(), { id: "a" });
      store.finish(scoring(3), { id: "a" });
      finish(store, scoring(1, { speed: "slow" }));
      assertEquals(storage.getItem(key), text);
      assertEquals([store.settings.theme, store.best(CLASSIC)], ["dark", 3]);
      assertEquals(open(storage).store.best({ ...CLASSIC, speed: "slow" }), 1);
      assertEquals(unreadable(store), [key]);
      assertEquals(problems.length, 1);
      assertMatch(problems[0], message);
    }
  });
}

Deno.test("a saved game with a damaged record is not offered, and hides no other", () => {
  const { store, storage } = open();
  for (const id of ["a", "b"]) store.save(going(), { id });
  storage.setItem("snake:game:a", storage.getItem("snake:game:a").replace('"record":"A', "$&A"));
  assertEquals([ids(store), unreadable(store).length], [["b"], 1]);
});

Deno.test("starting afresh sets damage aside and saves what was waiting", () => {
  const { store, storage } = open(new FakeStorage({ [BEST_KEY]: "{cut", other: "{not ours" }));
  finish(store, scoring(2));
  storage.denied = true;
  assertEquals([setAside(store), storage.getItem(BEST_KEY)], [false, "{cut"]);
  storage.denied = false;
  assert(setAside(store));
  const reopened = open(storage);
  assertEquals([reopened.store.best(CLASSIC), unreadable(reopened.store)], [2, []]);
  assertEquals([...storage.items.values()].filter((text) => text === "{cut").length, 1);
  assertEquals([storage.getItem("other"), reopened.problems], ["{not ours", []]);
});

Deno.test("two tabs keep each other's bests, settings, games and totals", () => {
  const { store: a, storage } = open();
  const { store: b } = open(storage);
  assertEquals([a.best(CLASSIC), b.best(CLASSIC), a.settings], [0, 0, b.settings]);
  a.changeSettings({ theme: "dark" });
  b.changeSettings({ sound: false });
  a.save(going(), { id: "a" });
  b.save(going(), { id: "b" });
  finish(a, scoring(4));
  finish(b, scoring(3, { speed: "fast" }));
  assertEquals(finish(b, scoring(2)), { newBest: false, best: 4 });
  assertEquals([a.settings.theme, a.settings.sound, ids(a).sort()], ["dark", false, ["a", "b"]]);
  assertEquals([scores(bests(a)).sort(), totals(a).games], [[3, 4], 3]);
});

Deno.test("a best that another tab overwrote in a race is put back", () => {
  let listener, tab;
  const value = (_, added) => listener = added;
  replacing(globalThis, "addEventListener", { value }, () => tab = open());
  const late = open();
  finish(tab.store, scoring(5));
  finish(late.store, scoring(2));
  const [oldValue, newValue] = [tab, late].map(({ storage }) => storage.getItem(BEST_KEY));

  tab.storage.setItem(BEST_KEY, newValue);
  listener({ key: BEST_KEY, oldValue, newValue });
  assertEquals(open(tab.storage).store.best(CLASSIC), 5);

  tab.storage.removeItem(BEST_KEY);
  listener({ key: BEST_KEY, oldValue, newValue: null });
  assertEquals(tab.store.best(CLASSIC), 0, "clearing the site's data is not a race");
});

Deno.test("persistent storage is asked for once, after the first game", () => {
  let asked = 0;
  const persist = () => Promise.reject(new Error(`refusal ${++asked}`));
  replacing(navigator, "storage", { value: { persist } }, () => {
    const { store } = open();
    store.save(going(), { id: "a" });
    assertEquals(asked, 0);
    finish(store, scoring(1));
    finish(store, scoring(1));
    assertEquals(asked, 1);
  });
});

Deno.test("without its reader a store saves its own games, and writes over nothing else", () => {
  const other = open();
  const problems = [];
  const store = new Store((message) => problems.push(message), other.storage);
  assert(store.isEmpty);
  finish(store, scoring(2, { speed: "fast" }));
  assertEquals(other.store.best(scoring(2, { speed: "fast" }).setup), 2);

  // Whether this best beats the other tab's cannot be known yet, so it waits in memory.
  for (const [width, theirs, mine] of [[12, 5, 3], [14, 2, 4]]) {
    finish(other.store, scoring(theirs, { width }));
    finish(store, scoring(mine, { width }));
    assertEquals(other.store.best(scoring(1, { width }).setup), theirs);
  }
  store.learn(reader);
  assertEquals([12, 14].map((width) => other.store.best(scoring(1, { width }).setup)), [5, 4]);
  assertEquals(problems, []);
});
