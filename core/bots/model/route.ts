import type { Heading } from "../../base/grid.ts";
import { totalEaten, type World } from "../../state/world.ts";
import { afterMove, choices, scentOf, wayOut } from "./look.ts";

/** It gives up on a route after thinking about this many moves. */
const PATIENCE = 150;
/** With no route, it stays alive for this many moves before it thinks again. */
const WAIT = 4;
/** What it would rather avoid, as a number of extra moves. */
const COSTS = { turn: 0.5, lastMomentTurn: 1, besideCreature: 3, shunnedPoint: 5 };
/** Above 1, it takes a good route that it sees at once over the very best. */
const HASTE = 1.3;

/** The moves that were meant, which are past changing if they fall before `until`. */
export interface Intent {
  readonly route: readonly Heading[];
  readonly until: number;
}

interface Trail {
  readonly world: World;
  readonly route: Heading[];
  readonly cost: number;
  /** The cost so far, and a guess at the rest. */
  readonly rank: number;
}

/** An easy route to one of the `wanted` cells and safely on, or else just a way to stay alive. */
export function planRoute(
  world: World,
  wanted: number[],
  intent: Intent,
  foresight: number,
): Heading[] {
  const fixed: Heading[] = [];
  while (world.status === "playing" && world.players[0].timer.due < intent.until) {
    const heading = intent.route[fixed.length] ?? world.players[0].steering.heading;
    fixed.push(heading);
    world = afterMove(world, heading);
    wanted = wanted.filter((cell) => cell !== world.players[0].target);
  }
  const scent = scentOf(world.board, wanted);
  // By where each head went, since a snake that has flipped has its head elsewhere.
  const distance = ({ players }: World) => Math.min(...players.map(({ target }) => scent[target]));
  const visited = new Set<number>();
  /** The most promising is last. */
  const open: Trail[] = [{ world, route: fixed, cost: 0, rank: 0 }];

  for (let tries = wanted.length > 0 ? PATIENCE : 0; tries > 0 && open.length > 0; tries--) {
    const trail = open.pop()!;
    if (trail.world.status === "won") return trail.route;
    const hasArrived = distance(trail.world) === 0 || totalEaten(trail.world) > totalEaten(world);
    if (hasArrived && trail.route.length > 0) {
      const onward = wayOut(trail.world, foresight);
      if (onward.isSafe) return [...trail.route, ...onward.route];
      tries -= foresight;
      continue;
    }
    for (const heading of choices(trail.world)) {
      const next = afterMove(trail.world, heading);
      const place = next.players[0].target * 4 + heading;
      if (next.status === "lost" || visited.has(place)) continue;
      visited.add(place);
      const cost = trail.cost + costOf(trail.world, next, heading);
      const rank = cost + HASTE * distance(next);
      const index = open.findLastIndex((other) => other.rank >= rank) + 1;
      open.splice(index, 0, { world: next, route: [...trail.route, heading], cost, rank });
    }
  }
  return [...fixed, ...wayOut(world, foresight + WAIT).route];
}

function costOf({ board, items, players: [was] }: World, after: World, heading: Heading): number {
  const head = after.players[0].target;
  const ahead = board.next(was.snake.head, was.steering.heading);
  const isBarred = board.stops(ahead) || board.occupancy.has(ahead);
  let cost = 1 - COSTS.shunnedPoint * Math.min(0, items.at(head)?.kind.lure ?? 0);
  if (heading !== was.steering.heading) cost += isBarred ? COSTS.lastMomentTurn : COSTS.turn;
  for (const { cell } of after.movers) {
    if (board.distance(cell, head) <= 2) cost += COSTS.besideCreature;
  }
  return cost;
}
