import { refuse } from "../base/check.ts";
import { type Heading, NONE } from "../base/grid.ts";
import { hold } from "../pieces/hold.ts";
import { relocate } from "../pieces/relocate.ts";
import type { Board } from "../state/board.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import { spawn } from "../state/spawn.ts";
import type { World } from "../state/world.ts";

const BODIES = ["head", "rival", "self"];
/** Two solids that are this close, in rows and columns, can make a dead end between them. */
const NEARBY = [-2, -1, 0, 1, 2];

/** A twin copies the snake's moves, left for right. It is a second player, with no seat. */
export const mirror: Twist = (base) => ({
  placeSnakes(world, count) {
    base.placeSnakes(world, count);
    addTwin(world);
  },
  heed(world) {
    base.heed(world);
    copySteering(world);
  },
  plan(world) {
    const [you, twin] = world.players;
    Object.assign(twin.timer, you.timer);
    copySteering(world);
    base.plan(world);
  },
  collide(world) {
    base.collide(world);
    for (const player of world.players) passThroughGlass(world, player);
  },
  move(world) {
    // What holds one of them up holds both, or they would fall out of step.
    if (world.players.some(({ moving }) => !moving)) world.players.forEach(hold);
    base.move(world);
    const { board, journal, players: [{ moving, target }] } = world;
    if (!moving || !isGlass(board, target)) return;
    journal.add({ type: "did", kind: "glass", cell: target, player: 0 });
  },
  eat(world) {
    // The twin borrows the score, so that it can lose points as well as gain them.
    const [you, twin] = world.players;
    const before = twin.score = you.score;
    base.eat(world);
    you.score = Math.max(0, you.score + twin.score - before);
    twin.score = 0;
  },
  after(world) {
    // A layout's snake is placed without `placeSnakes`.
    if (world.players.length === 1) addTwin(world);
    base.after(world);
    copySteering(world);
    if (world.board.tiles.size > 0) keepInReach(world);
  },
  judge(world) {
    if (world.players.some(({ crash }) => crash)) world.status = "lost";
    else if (world.rules.isWon(world)) world.status = "won";
  },
  allowsSolid: ({ board }, cell) => looksTheSameToBoth(board, cell),
});

/** Whether a cell is next to its own reflection, or is it: where the two cannot help meeting. */
export function isGlass(board: Board, cell: number): boolean {
  if (cell === NONE) return false;
  const image = imageOf(board, cell);
  return image === cell || board.beside(cell, 1) === image || board.beside(cell, 3) === image;
}

/** The reflection of a cell, left for right. */
export function imageOf(board: Board, cell: number): number {
  return board.at(board.row(cell), board.width - 1 - board.column(cell));
}

export const reflect = (heading: Heading): Heading => heading === NONE ? NONE : (4 - heading) % 4;

function addTwin(world: World): void {
  const { board, players: [{ snake, steering }] } = world;
  const cells = snake.cells().map((cell) => imageOf(board, cell));
  const taken = cells.find((cell) =>
    board.stops(cell) || (board.occupancy.has(cell) && !isGlass(board, cell))
  );
  if (taken !== undefined) refuse("a cell of the twin", "free", board.pair(taken));
  spawn(world, cells, reflect(steering.heading));
}

function copySteering({ players: [{ steering }, twin] }: World): void {
  twin.steering.reset(reflect(steering.heading), NONE);
  twin.steering.offer(reflect(steering.upcoming), true);
}

/** In the glass, only a snake's own body is in its way. */
function passThroughGlass({ board }: World, player: Player): void {
  const { crash, target, snake, growing, index } = player;
  if (!crash || !BODIES.includes(crash.cause) || !isGlass(board, target)) return;
  const staying = snake.cells().slice(0, growing ? undefined : -1);
  player.crash = staying.includes(target) ? { cause: "self", into: index } : null;
}

/**
 * Whether a cell is well clear of its own reflection, and of whatever is solid on one side only.
 * If so, a solid there that leaves one snake a way round leaves one for the pair.
 */
function looksTheSameToBoth(board: Board, cell: number): boolean {
  const [row, column] = board.pair(cell);
  const around = NEARBY.flatMap((down) =>
    NEARBY.map((right) => board.at(row + down, column + right))
  )
    .filter((near) => near !== NONE && near !== cell);
  return around.every((near) =>
    near !== imageOf(board, cell) && board.stops(near) === board.stops(imageOf(board, near))
  ) && !board.stops(imageOf(board, cell));
}

/** What is solid bars its reflection too, so an item that lies there, or in a dead end, moves. */
function keepInReach(world: World): void {
  const { board, items } = world;
  const isOpen = (cell: number) => !board.stops(cell) && !board.stops(imageOf(board, cell));
  const isInReach = (cell: number) =>
    isOpen(cell) && [0, 1, 2, 3].filter((way) => isOpen(board.beside(cell, way))).length > 1;
  for (const item of items.all) if (!isInReach(item.cell)) relocate(world, item, isInReach);
}
