import type { Snapshot } from "../../core/mod.ts";

/** Floods the board from every head at once. A cell is the land of whoever gets there first. */
export function survey({ width, height, snakes, food, blocks = [] }: Snapshot, me: number) {
  const index = ([row, column]: number[]) => row * width + column;
  // The step on which each cell is free. A body clears from its tail.
  const freeAt = new Int32Array(width * height);
  for (const cell of blocks) freeAt[index(cell)] = width * height;
  for (const { cells } of snakes) {
    cells.forEach((cell, n) => freeAt[index(cell)] = cells.length - n);
  }
  const foods = new Set(food.map(({ cell }) => index(cell)));

  // We come last, so a cell that two reach together is not ours.
  const queue = snakes.flatMap(({ cells, crashed }, owner) =>
    crashed ? [] : [{ cell: index(cells[0]), owner, steps: 0 }]
  ).sort((a, b) => Number(a.owner === me) - Number(b.owner === me));
  const seen = new Uint8Array(width * height);
  const found = { mine: 0, theirs: 0, toFood: width + height };
  for (const { cell, owner, steps } of queue) {
    found[owner === me ? "mine" : "theirs"]++;
    if (owner === me && foods.has(cell)) found.toFood = Math.min(found.toFood, steps);
    const column = cell % width;
    const sides = [column > 0 ? cell - 1 : -1, column < width - 1 ? cell + 1 : -1];
    for (const next of [cell - width, cell + width, ...sides]) {
      if (seen[next] !== 0 || freeAt[next] > steps + 1) continue;
      seen[next] = 1;
      queue.push({ cell: next, owner, steps: steps + 1 });
    }
  }
  return found;
}
