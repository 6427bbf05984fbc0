// Watches a game, and throws at the first thing that is unfair or does not add up.
import { assert, assertEquals } from "../../../assert.ts";
import { Ground, LASTING, SOLID, WAYS } from "./ground.ts";

const PERIOD = { slow: 220, normal: 150, fast: 90, step: 150 };
/** The turns for which a warning has to show. */
const NOTICE = 3;
/** More turns than anything lasts that goes by itself. */
const FOR_GOOD = 100;
const GATE_BEAT = 14;

const isWanted = ({ kind = "food" }) => /^(food|key)/.test(kind);

export class Referee {
  /** For each cell, the turn since which its kind of tile has been there. */
  since = [];
  /** The gates that have stood open and empty when their beat said shut. */
  leftOpen = new Set();

  constructor(game) {
    this.game = game;
    this.ground = groundOf(game);
    this.checkPosition();
  }

  get turn() {
    return Math.floor(this.ground.view.time / PERIOD[this.game.setup.speed]);
  }

  /** Call it after each instant. */
  look() {
    const before = this.ground;
    this.ground = groundOf(this.game);
    this.checkWarnings(before);
    this.checkPosition();
  }

  checkPosition() {
    const { game, ground } = this;
    checkBooks(game.world, ground);
    if (game.status === "won") checkWin(game, ground);
    if (game.status !== "playing") return;
    checkFood(ground);
    const lasting = `${ground.cellsOf([...LASTING, "arrow", "ice", "track"])}`;
    if (lasting !== this.lasting) checkReach(game, ground);
    this.lasting = lasting;
  }

  checkWarnings(before) {
    const { game, ground, turn, since, leftOpen } = this;
    const hasWarned = (cell) => turn - (since[cell] ?? 0) >= NOTICE;
    const isDueShut = (cell) => Math.floor(turn / GATE_BEAT) % 2 !== ground.values[cell];
    const toadstools = ({ view, at }) =>
      view.items.flatMap(({ kind, cell }) => kind === "toadstool" ? at(cell) : []);
    const near = ground.nearHeads();
    for (const cell of near) {
      const [was, is] = [before.kinds[cell], ground.kinds[cell]];
      if (!SOLID.includes(is) || SOLID.includes(was)) continue;
      const isFair = is === "bramble"
        ? was === "sprout" && hasWarned(cell)
        : is === "gate" && isDueShut(cell);
      assert(isFair, `a ${is} came up by a head, at ${ground.pair(cell)}`);
    }
    for (const cell of toadstools(ground)) {
      assert(!near.includes(cell) || toadstools(before).includes(cell), "a toadstool by a head");
    }
    if (game.world.players.some(({ crash, out }) => crash?.cause === "blast" && !out)) {
      const due = before.cellsOf(["mine"]).filter((cell) => before.values[cell] <= turn);
      assert(due.length > 0 && due.every(hasWarned), "a blast came with no warning");
    }
    for (const cell of ground.movers) {
      const isStep = before.kinds[cell] === "track" &&
        WAYS.some((way) => before.movers.includes(ground.beside(cell, way)));
      assert(isStep || before.movers.includes(cell), "a hedgehog left its track");
    }
    if (game.status !== "playing") return;

    const lying = new Set([before, ground].flatMap(takenOn));
    for (let cell = 0; cell < ground.size; cell++) {
      const kind = ground.kinds[cell];
      if (kind !== before.kinds[cell]) since[cell] = turn;
      if (kind === "gateway" && isDueShut(cell) && !lying.has(cell)) leftOpen.add(cell);
      if (kind === "gate") assert(!leftOpen.has(cell), "a gate shut that had stopped its beat");
    }
  }
}

const groundOf = (game) => new Ground(game.snapshot(), game.setup.twists);

const itemCells = ({ view, at }) => [...view.food, ...view.items].map(({ cell }) => at(cell));
const takenOn = (ground) => [...ground.bodies.flat(), ...itemCells(ground)];

/** What the engine keeps count of equals a recount, and nothing lies where it cannot. */
function checkBooks({ board, items, players }, ground) {
  const [bodies, lying, solid] = [ground.bodies.flat(), itemCells(ground), ground.cellsOf(SOLID)];
  const holds = ({ words }, cells) => {
    const recount = new Int32Array(words.length);
    for (const cell of cells) recount[cell >> 5] |= 1 << cell % 32;
    return recount.every((word, n) => word === words[n]);
  };
  assert(holds(board.occupancy, bodies), "the snakes' bitmap is wrong");
  assert(holds(board.solid, solid), "the solid bitmap is wrong");
  assert(holds(items.map, lying), "the items' bitmap is wrong");
  assert(board.room === ground.size - solid.length, "the room is wrong");
  assert(items.foods === ground.view.food.length, "the count of foods is wrong");
  const covered = new Set(bodies);
  assert(board.crossings.length === bodies.length - covered.size, "the crossings are wrong");
  const all = [...covered, ...lying, ...solid];
  assert(new Set(all).size === all.length, "two things share a cell");
  for (const cell of ground.movers) {
    assert(!covered.has(cell) && !solid.includes(cell), "a hedgehog is inside something");
  }
  assert(players.every(({ score }) => score >= 0), "a score is below 0");
}

function checkWin({ setup }, ground) {
  if (setup.twists.includes("peaceful") && ground.view.snakes[0].score >= 20) return;
  const room = ground.size - ground.cellsOf(["block", "portal"]).length;
  assertEquals(new Set(ground.bodies.flat()).size, room, "a win left cells uncovered");
}

/** There is always a food, or the means to one, unless there is nowhere to put it. */
function checkFood(ground) {
  const { food, items } = ground.view;
  const has = (name) => items.some(({ kind }) => kind === name);
  for (const cell of ground.cellsOf(["chest"])) {
    assert(has(`key${ground.values[cell] + 1}`), "a chest has no key");
  }
  if (food.length > 0 || ground.cellsOf(["chest"]).length > 0) return;
  if (has("crate") && ground.cellsOf(["mark"]).length > 0) return;
  const taken = new Set([...takenOn(ground), ...ground.cellsOf(SOLID)]);
  assert(taken.size === ground.size, "the board has no food");
}

/** The cells that no head could get to and leave, even if it waited for all that passes. */
function outOfReach(ground) {
  const hasNoTrack = (cell) =>
    WAYS.every((way) => ground.kinds[ground.beside(cell, way)] !== "track");
  const penned = ground.movers.filter(hasNoTrack);
  const isOpen = ground.openBut([...ground.cellsOf(LASTING), ...penned]);
  const reach = ground.heads.slice(0, ground.isMirrored ? 1 : 4)
    .reduce((all, head) => all.union(ground.inReach(head, isOpen)), new Set());
  // With no way on at all, it is the snake that is lost.
  return (cell) => reach.size > 0 && !reach.has(cell);
}

/** Chance may put food on any free cell. So on one that is out of reach, it must not stay. */
function checkReach(game, ground) {
  const taken = new Set([...ground.bodies.flat(), ...ground.cellsOf(SOLID)]);
  const isOut = outOfReach(ground);
  const cell = Array.from(ground.kinds.keys())
    .find((cell) => !taken.has(cell) && ground.kinds[cell] !== "sprout" && isOut(cell));
  if (cell === undefined) return;

  const trial = game.clone();
  const { items, players, time } = trial.world;
  const prize = items.all.find(({ kind }) => kind.isFood || kind.name.startsWith("key"));
  if (prize && !items.at(cell)) items.change(prize, { cell });
  for (const { steering } of players) steering.reset(-1, -1);
  const isStranded = () => {
    const later = groundOf(trial);
    const { food, items } = later.view;
    const wanted = [...food, ...items].some((item) =>
      isWanted(item) && later.at(item.cell) === cell
    );
    return wanted && trial.status === "playing" && outOfReach(later)(cell);
  };
  for (let turns = 1; turns <= FOR_GOOD; turns *= 10) {
    trial.runUntil(time + turns * PERIOD[game.setup.speed]);
    if (!isStranded()) return;
  }
  assert(false, `food at ${ground.pair(cell)} would be out of reach for good`);
}
