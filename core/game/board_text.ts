import type { Tile } from "../state/board.ts";
import type { Item } from "../state/items.ts";
import type { World } from "../state/world.ts";

/** One character a cell. docs/library.md has the legend. */
export function boardText({ board, items, movers, players }: World): string {
  const marks: string[] = Array(board.size).fill(".");
  for (const tile of board.tiles.values()) marks[tile.cell] = tileMark(tile);
  for (const item of items.all) marks[item.cell] = itemMark(item);
  for (const { snake, index, out } of players) {
    for (const cell of snake.cells()) marks[cell] = "abcd"[index];
    if (!out) marks[snake.head] = "ABCD"[index];
  }
  for (const { cell, kind } of movers) marks[cell] = kind.name[0].toUpperCase();
  return marks.map((mark, cell) => cell > 0 && board.column(cell) === 0 ? `\n${mark}` : mark)
    .join("");
}

function tileMark({ kind }: Tile): string {
  return kind.lead ? "@" : kind.solid ? "#" : "~";
}

function itemMark({ kind, value }: Item): string {
  if (!kind.isFood) return value < 0 ? "!" : "$";
  return value > 1 && value < 10 ? String(value) : "*";
}
