import { createEngine } from "../../../core/game/create.ts";
import { totals } from "../../../web/data/counters.ts";
import { bests, progressOf, replays } from "../../../web/data/history.ts";
import { Keeper } from "../../../web/play/keeper.ts";
import { assert, assertEquals } from "../../assert.ts";
import { crash, duel, endless, open, play, reaching, reopen, scoring } from "../data/support.ts";

const ID = { id: "a" };
const fresh = (store, id) => new Keeper(store, reaching(0), { id });
const saves = (store) => store.unfinished().map(({ context, score }) => [context.id, score]);

/** Tab B opened the game at a score of 2, and tab A has since played it to 9. */
function twoTabs() {
  const { store, storage } = open();
  new Keeper(store, reaching(2), ID).save();
  const other = open(storage).store;
  const b = reopen(other, other.unfinished()[0]);
  assertEquals(b.elsewhere(), undefined);
  const a = new Keeper(store, reaching(9), ID);
  a.save();
  return { a, b, store, other };
}

Deno.test("an old copy does not overwrite a later save, and learns of it", () => {
  const { b, store } = twoTabs();
  b.game.step();
  b.save();
  assertEquals([saves(store), b.elsewhere().score], [[["a", 9]], 9]);
});

Deno.test("starting over from an old copy, or discarding it, leaves the later save", () => {
  const { b, store, other } = twoTabs();
  const next = fresh(other, "b");
  next.replace(b);
  other.discard(b.save());
  assertEquals(saves(store), [["a", 9]]);
  assertEquals(next.undo().score, 9);
});

Deno.test("an old copy that ends neither deletes the later save nor counts", () => {
  const { b, store } = twoTabs();
  crash(b.game);
  b.finish();
  assertEquals([saves(store), totals(store).games], [[["a", 9]], 0]);
});

Deno.test("a game that has ended is not saved or counted again, however long ago", () => {
  const { a, b, store } = twoTabs();
  crash(a.game);
  a.finish();
  const game = scoring(0);
  for (let n = 0; n < 30; n++) store.finish(game, { id: `${n}` });
  assertEquals(b.elsewhere(), "ended");
  b.save();
  assertEquals(saves(store), []);
  crash(b.game);
  b.finish();
  assertEquals(totals(store).games, 31);
});

Deno.test("starting over can be undone, also after a second time, and keeps the best shown", () => {
  const { store, storage } = open();
  const first = new Keeper(store, reaching(4), ID);
  const [second, third] = [fresh(store, "b"), fresh(store, "c")];
  second.replace(first);
  assertEquals([saves(store), second.best, bests(open(storage).store)[0].score], [[], 4, 4]);
  third.replace(second);
  assertEquals(reopen(store, third.undo()).game.snapshot(), first.game.snapshot());
  assertEquals([saves(store), third.canUndo, totals(store).games], [[["a", 4]], false, 0]);
});

Deno.test("there is nothing to undo after a game that ended or never began", () => {
  const { store } = open();
  for (const earlier of [new Keeper(store, scoring(1), ID), fresh(store, "b")]) {
    const next = fresh(store, "c");
    next.replace(earlier);
    assertEquals([next.canUndo, saves(store)], [false, []]);
  }
});

Deno.test("a best set along the way is still a new best at the end, for that game only", () => {
  const { store } = open();
  const keeper = new Keeper(store, reaching(4), ID);
  keeper.save();
  keeper.elsewhere();
  assertEquals([keeper.best, fresh(store, "b").best], [0, 4]);
  assertEquals(store.finish(scoring(4), { id: "b" }).newBest, false);
  assertEquals(store.finish(scoring(4), ID).newBest, true);
  assertEquals(replays(store).map(({ isBest }) => isBest), [true, false]);
});

Deno.test("empty games go first, and a game with a point or a round never goes", () => {
  const { store } = open();
  store.save(reaching(3), { id: "real" });
  const series = { wins: [0, 1], draws: 0 };
  store.save(createEngine({ mode: "duel", seed: 1 }), { id: "duel", series });
  for (let n = 0; n < 25; n++) store.save(endless(1), { id: `${n}` });
  assertEquals([saves(store).length, saves(store).slice(-3)], [
    20,
    [["7", 0], ["duel", 0], ["real", 3]],
  ]);
  for (let n = 0; n < 25; n++) store.save(reaching(1), { id: `real ${n}` });
  assertEquals(saves(store).length, 27);
});

Deno.test("a series is kept with the next round from before its first move", () => {
  const { store, storage } = open();
  const series = { wins: [0, 1], draws: 2, target: 3, levels: [1, 4] };
  const round = new Keeper(store, duel(), { ...ID, series });
  round.finish();
  const game = createEngine({ mode: "duel", seed: 1 });
  new Keeper(store, game, { id: "b", series: round.series }).replace(round);
  const other = open(storage).store;
  assertEquals(reopen(other, other.unfinished()[0]).series, { ...series, wins: [1, 1] });
});

Deno.test("time played is real time in play, across pauses and visits", () => {
  const { store } = open();
  const keeper = new Keeper(store, reaching(1, { speed: "step" }), ID);
  const calls = [[true, 1000], [true, 3000], [false, 3500], [true, 9000], [false, 1e9]];
  for (const [isPlaying, now] of calls) keeper.clock(isPlaying, now);
  const saved = keeper.save();
  assertEquals(progressOf(saved).played, 2500 + 30_000);
  const later = reopen(store, saved);
  later.clock(true, 0);
  later.clock(false, 500);
  crash(later.game);
  later.finish();
  assertEquals(totals(store).time, 33_000);
});

Deno.test("the totals count Chase's foods, not their points", () => {
  const { store } = open();
  const game = createEngine({ mode: "chase", seed: 2 });
  const { snakes: [{ cells: [[row, column]] }], food } = game.snapshot();
  const distance = ({ cell }) => Math.abs(cell[0] - row) + Math.abs(cell[1] - column);
  const { cell } = food.filter(({ value }) => value > 1)
    .sort((a, b) => distance(a) - distance(b))[0];
  while (game.status === "playing") {
    const [at, along] = game.snapshot().snakes[0].cells[0];
    game.steer(0, at < cell[0] ? "D" : at > cell[0] ? "U" : along < cell[1] ? "R" : "L");
    game.step();
  }
  store.finish(game, ID);
  const eaten = 9 - game.snapshot().food.length;
  assert(eaten > 0 && game.world.players[0].score > eaten);
  assertEquals(totals(store).score, eaten);
});

Deno.test("a Classic save that was stored with a rival opens without one", () => {
  const { store, storage } = open();
  store.save(play({ mode: "classic", seed: 3 }, { instants: 5 }), { ...ID, rival: "hard" });
  assertEquals(open(storage).store.unfinished()[0].context, ID);
});
