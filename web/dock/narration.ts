import type { World } from "../../core/state/world.ts";
import { HEADING_NAMES } from "../play/words.ts";

/** What someone who cannot see the board needs for the next move. */
export function describePosition(world: World): string {
  const { board, items, players: [{ snake, score }] } = world;
  const { head } = snake;
  const [nearest] = items.all.map(({ cell }) => cell)
    .sort((a, b) => board.distance(head, a) - board.distance(head, b));
  const offset = (by: number, back: string, on: string) =>
    by && `${Math.abs(by)} ${by < 0 ? back : on}`;
  const where = nearest === undefined ? "No food" : "Food " + [
    offset(board.row(nearest) - board.row(head), "up", "down"),
    offset(board.column(nearest) - board.column(head), "left", "right"),
  ].filter(Boolean).join(", ");
  const around = HEADING_NAMES.map((name, heading) => `${name} ${nameBeside(world, heading)}`);
  return `${where}. ${around.join(", ")}. Score ${score}.`;
}

function nameBeside({ board, items, players: [{ snake }] }: World, heading: number): string {
  const cell = board.next(snake.head, heading);
  if (board.stops(cell)) return cell < 0 ? "wall" : "block";
  const via = cell !== board.beside(snake.head, heading) ? "portal to " : "";
  if (items.at(cell)) return `${via}food`;
  if (!board.occupancy.has(cell)) return `${via}clear`;
  // The end of the tail is safe to follow, unless that would be turning back.
  return via + (cell === snake.tail && snake.length > 2 ? "tail" : "body");
}
