// A snapshot as a map to walk on, worked out from docs/rules.md with no code from core/. Cells are
// numbers, and ways run clockwise from up.

const STEPS = [[-1, 0], [0, 1], [1, 0], [0, -1]];
export const WAYS = [0, 1, 2, 3];
export const OFF = -1;

/** The solid kinds that stay for as long as nobody eats, and all of them. */
export const LASTING = ["block", "portal", "bramble", "chest", "unripe"];
export const SOLID = [...LASTING, "gate", "mine", "skin"];

export class Ground {
  constructor(view, twists) {
    const { width, height, blocks = [], portals = [], tiles = [] } = view;
    Object.assign(this, { view, width, height, size: width * height });
    this.wraps = twists.includes("wrap");
    this.isMirrored = twists.includes("mirror");
    this.portals = portals.map(this.at);
    this.kinds = Array(this.size);
    this.values = [];
    for (const cell of blocks) this.kinds[this.at(cell)] = "block";
    for (const cell of this.portals) this.kinds[cell] = "portal";
    for (const { kind, cell, value } of tiles) {
      this.kinds[this.at(cell)] = kind;
      this.values[this.at(cell)] = value;
    }
    this.bodies = view.snakes.map(({ cells }) => cells.map(this.at));
    this.movers = view.movers.map(({ cell }) => this.at(cell));
    this.heads = this.bodies.flatMap((cells) => cells.slice(0, 1));
  }

  at = ([row, column]) => row * this.width + column;
  pair = (cell) => [Math.floor(cell / this.width), cell % this.width];
  image = (cell) => cell + this.width - 1 - 2 * (cell % this.width);

  cellsOf(kinds) {
    const cells = [];
    for (let cell = 0; cell < this.size; cell++) {
      if (this.kinds[cell] && kinds.includes(this.kinds[cell])) cells.push(cell);
    }
    return cells;
  }

  beside(cell, way) {
    const { width, height } = this;
    const row = Math.floor(cell / width) + STEPS[way][0];
    const column = cell % width + STEPS[way][1];
    if (this.wraps) return (row + height) % height * width + (column + width) % width;
    return row < 0 || row >= height || column < 0 || column >= width ? OFF : row * width + column;
  }

  ahead(cell, way) {
    const next = this.beside(cell, way);
    if (next === OFF || this.kinds[next] !== "portal") return next;
    return this.beside(this.portals[this.portals.indexOf(next) ^ 1], way);
  }

  /** A test of whether a cell is open, given those that are not. A twin has to get by as well. */
  openBut(cells) {
    const barred = new Uint8Array(this.size);
    for (const cell of cells) barred[cell] = barred[this.isMirrored ? this.image(cell) : cell] = 1;
    return (cell) => cell !== OFF && !barred[cell];
  }

  /** The ways in which a head may leave a cell that it entered going `way`. */
  waysOn(cell, way, isOpen) {
    const kind = this.kinds[cell];
    const forced = kind === "ice" ? way : kind === "arrow" ? this.values[cell] : way ^ 2;
    return forced !== (way ^ 2) && isOpen(this.ahead(cell, forced)) ? ONLY[forced] : FORWARD[way];
  }

  /** The cells that some head could enter in one or two moves. */
  nearHeads() {
    const onward = (cell) => WAYS.map((way) => this.ahead(cell, way)).filter((to) => to !== OFF);
    const first = this.heads.flatMap(onward);
    return [...first, ...first.filter((cell) => !SOLID.includes(this.kinds[cell])).flatMap(onward)];
  }

  /** The cells that a head could get to, without turning back, and then leave again for good. */
  inReach(head, isOpen) {
    const exits = new Map();
    const movesFrom = (cell, ways) =>
      ways.filter((way) => isOpen(this.ahead(cell, way)))
        .map((way) => this.ahead(cell, way) * 4 + way);
    for (const move of movesFrom(head, WAYS)) exits.set(move, []);
    for (const [move, onward] of exits) {
      onward.push(...movesFrom(move >> 2, this.waysOn(move >> 2, move & 3, isOpen)));
      for (const next of onward) if (!exits.has(next)) exits.set(next, []);
    }
    const deadEnds = () => [...exits].filter(([, onward]) => !onward.some((to) => exits.has(to)));
    for (let found; (found = deadEnds()).length > 0;) {
      for (const [move] of found) exits.delete(move);
    }
    const cells = [...exits.keys()].map((move) => move >> 2);
    return new Set(this.isMirrored ? [...cells, ...cells.map(this.image)] : cells);
  }
}

const ONLY = WAYS.map((way) => [way]);
const FORWARD = WAYS.map((way) => [way, (way + 1) % 4, (way + 3) % 4]);
