import { DIRECTIONS, NONE } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { createEngine, restore } from "../../../core/game/create.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import * as reader from "../../../web/data/reader.ts";
import { Store } from "../../../web/data/store.ts";
import { Keeper } from "../../../web/play/keeper.ts";

/** localStorage with a quota in characters, and a log of the keys written. */
export class FakeStorage {
  items;
  quota = Infinity;
  denied = false;
  written = [];

  constructor(contents = {}) {
    this.items = new Map(Object.entries(contents));
  }
  get length() {
    return this.items.size;
  }
  get used() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }
  get contents() {
    return Object.fromEntries(this.items);
  }
  key(index) {
    // Keys are always walked from the first.
    if (index === 0) this.order = [...this.items.keys()];
    return this.order[index] ?? null;
  }
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, text) {
    const growth = text.length - (this.items.get(key)?.length ?? -key.length);
    if (this.denied || this.used + growth > this.quota) {
      throw new DOMException("No room", "QuotaExceededError");
    }
    this.items.set(key, text);
    this.written.push(key);
  }
  removeItem(key) {
    this.items.delete(key);
  }
}

export function open(storage = new FakeStorage()) {
  const problems = [];
  const store = new Store((message) => problems.push(message), storage);
  store.learn(reader);
  return { store, storage, problems };
}

/** Takes up a saved game where it was left. */
export function reopen(store, saved) {
  return Keeper.open(store, saved, restore(decodeRecord(saved.record)));
}

/** Plays with random turns that avoid the very next crash, drawn toward food by `greed`. */
export function play(options, { instants = 300, score = Infinity, greed = 0.9 } = {}) {
  const game = createEngine(options);
  const random = new Random(options.seed + 1);
  const { board, items, players } = game.world;
  while (game.status === "playing" && game.instants < instants && players[0].score < score) {
    players.slice(0, game.setup.players).forEach(({ snake }, index) => {
      const cost = (cell) =>
        board.stops(cell) || board.occupancy.has(cell)
          ? 1e9
          : board.distance(cell, items.all[0]?.cell) * greed + random.below(100) / 10 * (1 - greed);
      const costs = DIRECTIONS.map((_, heading) => cost(board.next(snake.head, heading)));
      game.command(index, costs.indexOf(Math.min(...costs)));
      if (random.below(20) === 0) game.changeSpeed(index, random.below(2) ? 1 : -1);
    });
    game.step();
  }
  return game;
}

/** A finished game with this score: greedy play, and then no more steering. */
export function scoring(score, options = {}) {
  for (let seed = 1;; seed++) {
    const game = play({ mode: "classic", seed, ...options }, { score, instants: 2000 });
    if (game.world.players[0].steering.upcoming === NONE) game.steer(0, "U");
    for (let moves = 0; moves < 200; moves++) game.step();
    if (game.status !== "playing" && game.world.players[0].score === score) return game;
  }
}

/** Follows one fixed tour of a board of even height: along the rows, and back up column 0. */
export function tour(options, score = Infinity) {
  return followTour(createEngine({ mode: "classic", ...options }), score);
}

export function followTour(game, score) {
  const { board, players: [player] } = game.world;
  while (game.status === "playing" && player.score < score) {
    const [row, column] = board.pair(player.snake.head);
    const along = row % 2 ? "L" : "R";
    const atEnd = row % 2 ? column === 1 && row < board.height - 1 : column === board.width - 1;
    game.steer(0, column === 0 && row > 0 ? "U" : atEnd ? "D" : along);
    game.step();
  }
  return game;
}

/** A game that goes on for ever: the edges join and there is no food. */
export function endless(instants, options = {}) {
  const game = createEngine({
    mode: "classic",
    seed: 1,
    twists: ["wrap"],
    layout: { food: [] },
    ...options,
  });
  game.steer(0, "R");
  while (game.instants < instants) game.step();
  return game;
}

/** Player 2 eats two and hits the wall; player 1 eats one and wins. */
export function duel() {
  const game = createEngine({
    mode: "duel",
    seed: 1,
    layout: {
      snakes: [{ cells: [[0, 0]], heading: "R" }, { cells: [[5, 2]], heading: "L" }],
      food: [{ cell: [0, 1] }, { cell: [5, 1] }, { cell: [5, 0] }],
    },
  });
  game.advance(450);
  // Without its layout, the same position competes for a best.
  game.setup = { ...game.setup, layout: undefined };
  return game;
}

export function replacing(owner, name, descriptor, run) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { ...descriptor, configurable: true });
  try {
    run();
  } finally {
    if (original) Object.defineProperty(owner, name, original);
    else delete owner[name];
  }
}

/** A Classic game that is still going, with this score. Each is the start of the next. */
export function reaching(score, options = {}) {
  return tour({ seed: 1, ...options }, score);
}

/** Runs a game on, with no more steering, to its end. */
export function crash(game) {
  while (game.status === "playing") game.step();
  return game;
}

/** Imports a file's text, and returns the report. */
export function bring(store, text, options) {
  return importBackup(store, new Blob([text]), options);
}

export function fixture(name) {
  return Deno.readTextFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
}

/** Runs something with the clock at that many days after 1970. */
export function onDay(day, run) {
  replacing(Date, "now", { value: () => day * 86_400_000 }, run);
}
