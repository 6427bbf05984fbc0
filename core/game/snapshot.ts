import { DIRECTIONS, NONE } from "../base/grid.ts";
import { periodOf } from "../engine/instant.ts";
import type { Tile } from "../state/board.ts";
import type { Item } from "../state/items.ts";
import type { Mover } from "../state/mover.ts";
import type { World } from "../state/world.ts";
import type { GameEvent, Snapshot } from "./game.ts";

export function takeSnapshot(world: World): Snapshot {
  const { board, items, movers, players, notes } = world;
  const pair = (cell: number) => board.pair(cell);
  // These kinds have fields of their own in the library's snapshot.
  const monster = movers.find(({ kind }) => kind.name === "monster");
  const [blocks, portals] = ["block", "portal"].map((name) => board.cellsOf(name).map(pair));
  const tiles = [...board.tiles.values()].filter(({ kind }) => !/^(block|portal)$/.test(kind.name));
  const describe = ({ kind, cell, value }: Item | Mover | Tile) => (
    { kind: kind.name, cell: pair(cell), value }
  );
  return {
    time: world.time,
    width: board.width,
    height: board.height,
    snakes: players.map((player) => ({
      cells: player.snake.cells().map(pair),
      heading: DIRECTIONS[player.steering.heading] ?? null,
      score: player.score,
      crashed: player.crash !== null,
      period: periodOf(world, player),
      due: player.crash ? null : player.timer.due,
    })),
    food: items.all.filter(({ kind }) => kind.isFood)
      .map(({ cell, value, course }) => ({
        cell: pair(cell),
        value,
        ...(course !== undefined && { course }),
      })),
    items: items.all.filter(({ kind }) => !kind.isFood).map(describe),
    movers: movers.map(describe),
    monster: monster ? pair(monster.cell) : null,
    contacts: notes.contacts ?? 0,
    winner: world.winner,
    notes: { ...notes },
    ...("stars" in notes && { stars: notes.stars }),
    ...(blocks.length > 0 && { blocks }),
    ...(portals.length > 0 && { portals }),
    ...(tiles.length > 0 && { tiles: tiles.map(describe) }),
  };
}

/** The journal's events from the `first` on, with their cells as the library gives them. */
export function eventsSince({ board, journal }: World, first: number): GameEvent[] {
  const pair = (cell: number) => cell === NONE ? null : board.pair(cell);
  return journal.since(first).map((event) => {
    if (event.type === "left") return { ...event, cells: event.cells.map(pair) };
    return "cell" in event ? { ...event, cell: pair(event.cell) } : { ...event };
  });
}
