import type { World } from "../../core/state/world.ts";
import { narrate, type Neighbour, type Sighting } from "../text/narration.ts";
import { fromScreen, placeOf } from "./orientation.ts";

/** What someone who cannot see the board needs for the next move. */
export function describePosition(world: World, turned = false): string {
  const around = [0, 1, 2, 3].map((way) => neighbour(world, fromScreen(way, turned)));
  return narrate(sightings(world, turned), around, world.players[0].score);
}

/** The nearest item of each kind. */
function sightings({ board, items, players: [{ snake }] }: World, turned: boolean): Sighting[] {
  const { head } = snake;
  const [headX, headY] = placeOf(board, head, turned);
  return items.all.toSorted((a, b) => board.distance(head, a.cell) - board.distance(head, b.cell))
    .filter(({ kind }, index, all) => all.findIndex((item) => item.kind === kind) === index)
    .map(({ kind, cell, value }) => {
      const [x, y] = placeOf(board, cell, turned);
      return { kind: kind.name, down: y - headY, right: x - headX, value };
    });
}

function neighbour(world: World, heading: number): Neighbour {
  const { board, players: [{ snake }] } = world;
  const beside = board.beside(snake.head, heading);
  const cell = board.next(snake.head, heading);
  const through = cell === beside ? undefined : board.tiles.get(beside)!.kind.name;
  return { kind: kindAt(world, cell), through };
}

function kindAt({ board, items, players: [{ snake }] }: World, cell: number): string {
  if (cell < 0) return "wall";
  // The end of the tail is safe to follow, unless that would be turning back.
  if (board.occupancy.has(cell)) return cell === snake.tail && snake.length > 2 ? "tail" : "body";
  return (items.at(cell) ?? board.tiles.get(cell))?.kind.name ?? "clear";
}
