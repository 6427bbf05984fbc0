// Pictures with a twist's own pieces in them. A legend gives each further character its meaning:
// `{ item: kind }` or `{ tile: kind }`, with a `value` where that matters.
import { layTile, putItem } from "../../../core/state/place.ts";
import { assertEquals } from "../../assert.ts";
import { draw, start } from "./picture.ts";

const rowsOf = (picture) => picture.trim().split("\n").map((line) => line.trim().split(/ +/));

/** Starts a game with exactly the food and the pieces that the picture shows. */
export function stage(mode, picture, twists, legend = {}, options = {}) {
  const game = start(mode, picture, { twists, ...options, layout: { food: undefined } });
  const { world, world: { board, items, rules } } = game;
  for (const item of [...items.all]) items.remove(item);
  for (const { kind, cell } of [...board.tiles.values()]) if (kind.passing) board.lift(cell);
  rowsOf(picture).flat().forEach((mark, cell) => {
    const { item, tile, value = 0 } = mark === "*"
      ? { item: rules.food, value: 1 }
      : legend[mark] ?? {};
    if (item) putItem(world, item, cell, value);
    if (tile) layTile(world, tile, cell, value);
  });
  return game;
}

/** Compares a game with a picture, in which "?" stands for anything. */
export function assertStage(game, picture, legend = {}) {
  const { board, items } = game.world;
  const expected = rowsOf(picture);
  const rows = rowsOf(draw(game.snapshot()));
  for (const { kind, cell, value } of [...board.tiles.values(), ...items.all]) {
    const mark = Object.keys(legend).find((mark) => {
      const entry = legend[mark];
      return (entry.item ?? entry.tile).name === kind.name && (entry.value ?? value) === value;
    });
    if (mark && !board.occupancy.has(cell)) rows[board.row(cell)][board.column(cell)] = mark;
  }
  assertEquals(
    rows.map((row, r) => row.map((mark, c) => expected[r]?.[c] === "?" ? "?" : mark).join(" ")),
    expected.map((row) => row.join(" ")),
  );
}

/** The cells of the items and tiles whose kind has this name. */
export function cellsOf(game, name) {
  const { items, tiles = [] } = game.snapshot();
  return [...items, ...tiles].filter(({ kind }) => kind === name).map(({ cell }) => cell);
}
