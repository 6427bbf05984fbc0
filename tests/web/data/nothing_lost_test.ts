// Two tabs, imports and a full store, in any order.
import fc from "fast-check";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { totals } from "../../../web/data/counters.ts";
import { clearReplays, replays } from "../../../web/data/history.ts";
import { newId } from "../../../web/data/id.ts";
import { Keeper } from "../../../web/play/keeper.ts";
import { assert, assertEquals } from "../../assert.ts";
import {
  bring,
  crash,
  FakeStorage,
  followTour,
  open,
  reaching,
  reopen,
  scoring,
} from "./support.ts";

const WIDTHS = [6, 7, 8];
const gameOn = (width, score = 0) => reaching(score, { width, height: 8 });
const scoreIn = (game) => game.world.players[0].score;
const timeOf = (saved) => decodeRecord(saved.record).time;

const ABROAD = (() => {
  const { store } = open();
  for (const width of WIDTHS) {
    store.finish(scoring(width - 4, { width, height: 8 }), { id: newId() });
  }
  store.save(gameOn(6, 1), { id: "abroad" });
  return exportBackup(store);
})();

/** One device, and beside it a plain account of what the player is owed. */
class Device {
  storage = new FakeStorage();
  tabs = [0, 1].map(() => this.newTab(open(this.storage).store, 0));
  files = [ABROAD];
  /** The highest score shown on each board. */
  bests = new Map();
  /** How far each game with a point in it was saved, until the player ends or discards it. */
  saves = new Map();
  ended = new Set();
  gamesAbroad = 0;
  /** Games that ended with no room even to say so, which the other tab may count again. */
  untold = 0;

  newTab(store, n) {
    return { store, keeper: new Keeper(store, gameOn(WIDTHS[n % 3]), { id: newId() }) };
  }

  noteBest(width, score) {
    this.bests.set(width, Math.max(score, this.bests.get(width) ?? 0));
  }

  noteSave(id, time) {
    if (!this.ended.has(id)) this.saves.set(id, Math.max(time, this.saves.get(id) ?? 0));
  }

  play({ keeper }, n) {
    const { game, context: { id } } = keeper;
    followTour(game, Math.min(scoreIn(game) + 1 + n % 3, 20));
    keeper.save();
    this.noteBest(game.setup.width, scoreIn(game));
    this.noteSave(id, game.world.time);
  }

  finish(tab, n) {
    const { game, context: { id } } = tab.keeper;
    if (game.instants === 0) this.play(tab, n);
    crash(game);
    // A copy counts unless the tab can see that the game has gone further.
    const seen = tab.store.saved(id);
    const counts = !seen || timeOf(seen) <= game.world.time;
    const { quota, used, items } = this.storage;
    if (!items.has(`snake:game:${id}`) && quota - used < 100) this.untold++;
    tab.keeper.finish();
    this.noteBest(game.setup.width, scoreIn(game));
    if (counts) this.ended.add(id), this.saves.delete(id);
    this.begin(tab, n);
  }

  begin(tab, n) {
    tab.keeper = this.newTab(tab.store, n).keeper;
  }

  startOver(tab, n) {
    const earlier = tab.keeper;
    const { game, context: { id } } = earlier;
    this.begin(tab, n);
    tab.keeper.replace(earlier);
    if (game.world.time >= this.saves.get(id)) this.saves.delete(id);
  }

  undo(tab) {
    const saved = tab.keeper.undo();
    if (!saved) return;
    tab.keeper = reopen(tab.store, saved);
    this.noteSave(saved.context.id, timeOf(saved));
  }

  resume(tab, n) {
    const games = tab.store.unfinished().sort((a, b) => timeOf(a) - timeOf(b));
    if (games.length > 0) tab.keeper = reopen(tab.store, games[n % games.length]);
  }

  catchUp(tab, n) {
    const later = tab.keeper.elsewhere();
    if (later === "ended") this.begin(tab, n);
    else if (later) tab.keeper = reopen(tab.store, later);
  }

  export({ store }) {
    this.files.push(exportBackup(store));
  }

  async import({ store }, n) {
    const file = this.files[n % this.files.length];
    const before = replays(store).map(({ id }) => id);
    const gamesBefore = totals(store).games;
    const { added, noRoom } = await bring(store, file);
    const after = replays(store).map(({ id }) => id);
    assertEquals(before.filter((id) => !after.includes(id)), []);
    assertEquals(after.length, before.length + added.replays);
    if (file !== ABROAD) return;
    this.gamesAbroad += totals(store).games - gamesBefore;
    assert(this.gamesAbroad === 3 || (this.gamesAbroad === 0 && noRoom.totals));
    if (noRoom.bests === 0) { for (const width of WIDTHS) this.noteBest(width, width - 4); }
  }

  fill(_, n) {
    this.storage.quota = this.storage.used + n * 20;
  }

  free() {
    this.storage.quota = Infinity;
  }

  clear({ store }) {
    clearReplays(store);
  }

  /** What a full store could not take waits in its tab, so room is made before looking. */
  check() {
    this.free();
    for (const { store } of this.tabs) store.shelf.flush();
    const { store, problems } = open(this.storage);
    for (const [width, score] of this.bests) assert(store.best(gameOn(width).setup) >= score);
    for (const [id, time] of this.saves) assert(timeOf(store.saved(id)) >= time);
    for (const id of this.ended) assertEquals(store.saved(id), undefined);
    const surplus = totals(store).games - this.ended.size - this.gamesAbroad;
    assert(surplus >= 0 && surplus <= this.untold, `${surplus} games too many`);
    assertEquals(problems, []);
  }
}

const ACTIONS = "play play play resume resume finish begin startOver undo catchUp export import " +
  "fill fill free clear";
const step = fc.tuple(fc.constantFrom(...ACTIONS.split(" ")), fc.nat(1), fc.nat(30));

/** There is room for the save, but not for all that finishing it writes. */
const ENDED_TWICE = [["fill", 0, 11], ["play", 1, 0], ["resume", 0, 0], ["finish", 1, 0], [
  "finish",
  0,
  0,
]];

Deno.test("two tabs, imports and a full store in any order lose no score and no later save", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 50, size: "max" }), async (steps) => {
      const device = new Device();
      for (const [action, tab, n] of steps) await device[action](device.tabs[tab], n);
      device.check();
    }),
    { seed: 10, numRuns: 200, examples: [[ENDED_TWICE]] },
  ));
