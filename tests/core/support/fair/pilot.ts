// A player for any blend, who sees only the snapshot. It is good enough to meet all that a twist
// brings, and erratic enough not to go round in circles.
import { distance } from "../players.ts";
import { OFF, SOLID, WAYS } from "./ground.ts";

const ERRS_ONE_IN = 12;

/** A direction for one snake's next move. */
export function pilot(ground, player, random) {
  const { bodies, movers } = ground;
  const [head, neck] = bodies[player];
  // A twin is met in the glass, where it is harmless, so its body is not steered round.
  const snakes = ground.isMirrored ? bodies[0] : bodies.flat();
  const isClear = ground.openBut([...ground.cellsOf(SOLID), ...movers]);
  const covered = new Set(snakes);
  const isOpen = (cell) => isClear(cell) && !covered.has(cell);

  const first = random.below(4);
  const ways = WAYS.map((turn) => (first + turn) % 4)
    .filter((way) => ground.ahead(head, way) !== neck);
  const open = ways.filter((way) => isOpen(ground.ahead(head, way)));
  const wishes = goalsOn(ground);
  const planned = random.below(ERRS_ONE_IN) > 0
    ? wayToGoal(ground, head, open, isOpen, wishes)
    : undefined;
  const harmless = open.find((way) => !wishes.shunned.has(ground.ahead(head, way)));
  return "URDL"[planned ?? harmless ?? open[0] ?? ways[0]];
}

/** A move is the cell that it enters times four, plus its way. */
function wayToGoal(ground, head, ways, isOpen, { goals, shunned }) {
  const firstWays = new Int8Array(ground.size * 4).fill(-1);
  const queue = ways.map((way) => ground.ahead(head, way) * 4 + way);
  for (const move of queue) firstWays[move] = move & 3;
  for (const move of queue) {
    if (goals.has(move)) return firstWays[move];
    if (shunned.has(move >> 2)) continue;
    for (const way of ground.waysOn(move >> 2, move & 3, isOpen)) {
      const cell = ground.ahead(move >> 2, way);
      if (!isOpen(cell) || firstWays[cell * 4 + way] >= 0) continue;
      firstWays[cell * 4 + way] = firstWays[move];
      queue.push(cell * 4 + way);
    }
  }
}

function goalsOn(ground) {
  const { food, items } = ground.view;
  const marks = ground.cellsOf(["mark"]).map(ground.pair);
  const toMark = (cell) =>
    cell === OFF ? Infinity : Math.min(...marks.map((mark) => distance(mark, ground.pair(cell))));
  const [goals, shunned] = [new Set(), new Set()];
  for (const { kind, cell: pair } of [...food, ...items]) {
    const cell = ground.at(pair);
    const ways = kind === "crate"
      ? WAYS.filter((way) => toMark(ground.beside(cell, way)) < toMark(cell))
      : WAYS.filter(() => kind !== "toadstool");
    shunned.add(cell);
    for (const way of ways) goals.add(cell * 4 + way);
    if (!ground.isMirrored) continue;
    shunned.add(ground.image(cell));
    for (const way of ways) goals.add(ground.image(cell) * 4 + (4 - way) % 4);
  }
  return { goals, shunned };
}
