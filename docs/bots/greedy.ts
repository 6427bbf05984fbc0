import type { Cell, Direction, Game } from "../../core/mod.ts";

export default function choose(game: Game, me: number): Direction {
  const { food } = game.snapshot();
  const toFood = ([row, column]: Cell) =>
    Math.min(999, ...food.map(({ cell }) => Math.abs(cell[0] - row) + Math.abs(cell[1] - column)));
  const safe = game.moves(me).filter(({ safe, cell }) => safe && cell);
  safe.sort((a, b) => toFood(a.cell!) - toFood(b.cell!));
  return safe[0]?.direction ?? "U";
}
