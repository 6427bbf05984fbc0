// What the models of the twists with pieces that come and go have in common.
import { assert } from "../../../assert.ts";
import { STEPS } from "../picture.ts";
import { same } from "../players.ts";

const PERIOD = { slow: 220, normal: 150, fast: 90, step: 150 };

export const among = (cells, cell) => cells.some((other) => same(other, cell));
export const turnOf = (model, since = 0) =>
  Math.floor((model.view.time - since) / PERIOD[model.speed]);
export const ageOf = (model, item) => turnOf(model, model.births.get(item));
export const tilesOf = ({ view }, name) => (view.tiles ?? []).filter(({ kind }) => kind === name);
export const itemsOf = ({ view }, name) => view.items.filter(({ kind }) => kind.startsWith(name));
export const hasMover = ({ view }, cell) => view.movers.some((mover) => same(mover.cell, cell));
export const hasTile = ({ view }, cell) => (view.tiles ?? []).some((tile) => same(tile.cell, cell));

export function isCrowded(model) {
  const covered = model.snakes.flatMap(({ cells }) => cells).length;
  const room = covered + model.freeCells() + model.view.food.length + model.view.items.length;
  return covered > room * 2 / 3;
}

/** The next cell one way, across a joined edge but not through a portal. */
export function beside({ view: { width, height }, twists }, [row, column], way) {
  const [down, right] = [row + STEPS[way][0], column + STEPS[way][1]];
  return twists.includes("wrap")
    ? [(down + height) % height, (right + width) % width]
    : [down, right];
}

export function isNearHead(model, cell, moves) {
  const { width, height } = model.view;
  const reaches = (from, moves) =>
    same(from, cell) ||
    (moves > 0 && from[0] >= 0 && from[0] < height && from[1] >= 0 && from[1] < width &&
      [..."URDL"].some((way) => reaches(model.ahead(from, way), moves - 1)));
  return model.snakes.some(({ cells: [head] }) => head && reaches(head, moves));
}

export function remove({ view }, piece) {
  view.items = view.items.filter((item) => item !== piece);
  if (view.tiles) view.tiles = view.tiles.filter((tile) => tile !== piece);
  if (view.tiles?.length === 0) delete view.tiles;
}

export function addItem(model, item) {
  model.view.items.push(item);
  model.births.set(item, model.view.time);
}

/**
 * Takes over what chance has brought to the game's "items" or "tiles", of the kinds whose names
 * begin with `name`. Each must be on a free cell, more than `gap` moves from every head.
 */
export function adopt(model, group, name, gap = 0) {
  const { view, game } = model;
  const isKnown = ({ kind, cell }) =>
    view[group]?.some((old) => old.kind === kind && same(old.cell, cell));
  const fresh = (game.snapshot()[group] ?? [])
    .filter((piece) => piece.kind.startsWith(name) && !isKnown(piece));
  for (const piece of fresh) {
    assert(model.isFree(piece.cell), `a ${name} must land on a free cell`);
    assert(!gap || !isNearHead(model, piece.cell, gap), `a ${name} must keep clear of the heads`);
    if (group === "items") addItem(model, piece);
    else view.tiles = [...view.tiles ?? [], piece];
  }
  return fresh;
}

/** A model in which the tiles of one kind are solid. */
export const withSolid = (name, Base) =>
  class extends Base {
    isWall(cell) {
      return super.isWall(cell) || tilesOf(this, name).some((tile) => same(tile.cell, cell));
    }

    takenCells() {
      return [...super.takenCells(), ...tilesOf(this, name).map(({ cell }) => cell)];
    }
  };

/** A model in which the game serves no food, since a twist does. */
export const withOwnFood = (Base) =>
  class extends Base {
    constructor(options, game) {
      super(options, game);
      this.view.food = game.snapshot().food;
      this.hasPlenty = this.mode === "duel" || this.twists.includes("feast");
    }

    restock() {
      this.returns = [];
    }
  };
