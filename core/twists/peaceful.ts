import { NONE } from "../base/grid.ts";
import { topScorer } from "../engine/judge.ts";
import { holdInsteadOfCrash } from "../pieces/hold.ts";
import { layered } from "../pieces/layered.ts";
import { hasMover } from "../pieces/sites.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The points that win. It is kept in `notes.goal`, where the page finds it. */
const GOAL = 20;
/** Among other snakes, one that has waited for this many moves may be in somebody's way. */
const PATIENCE = 30;

/** For each player, the note that counts the moves that it has waited in a row. */
const WAITED = ["waited0", "waited1", "waited2", "waited3"];

/** Whether a player's snake is held up, for want of a way on. */
export const isWaiting = ({ notes }: World, player: number): boolean => notes[WAITED[player]] > 0;

const always = () => true;

/** Nothing kills: a snake that would crash waits. */
export const harmless: Twist = (base) => ({
  collide: (world) => void holdInsteadOfCrash(world, base.collide, always),
  after(world) {
    const { notes, players, time } = world;
    for (const { moving, index } of players) if (moving) notes[WAITED[index]] = 0;
    const held = players.filter(({ moving, out, timer, steering }) =>
      !moving && !out && time > 0 && timer.due === time && steering.heading !== NONE
    );
    for (const player of held) wait(world, player);
    // All are judged before any tail draws in, so that the players' order decides nothing.
    for (const { snake } of held.filter((player) => mustDrawIn(world, player))) snake.popTail();
    base.after(world);
  },
});

/** With no way to lose, the game is won at a number of points. */
export const peaceful: Twist = layered(harmless, (base) => ({
  after(world) {
    world.notes.goal ??= Math.min(GOAL, world.larder.list?.length ?? GOAL);
    base.after(world);
  },
  isWon(world) {
    const { items, larder: { list, served }, notes, players } = world;
    const isListEaten = served === list?.length && items.foods === 0;
    return players[0].score >= notes.goal || isListEaten || base.isWon(world);
  },
  judge(world) {
    base.judge(world);
    const { players, notes } = world;
    if (world.status !== "playing" || !players.some(({ score }) => score >= notes.goal)) return;
    world.status = "over";
    world.winner = topScorer(players);
  },
}));

function wait(world: World, player: Player): void {
  const { board, journal, notes } = world;
  const { index, snake, steering } = player;
  const waited = notes[WAITED[index]] = (notes[WAITED[index]] ?? 0) + 1;
  if (waited === 1) journal.add({ type: "did", kind: "wait", cell: snake.head, player: index });
  if (snake.length === 1) return;

  // Its heading is only the way that it tried. What counts as turning back goes by its body.
  const { heading, upcoming } = steering;
  steering.reset(heading, board.headingBetween(snake.at(1), snake.head));
  steering.offer(upcoming, false);
}

function mustDrawIn(world: World, player: Player): boolean {
  const isInTheWay = world.players.length > 1 && world.notes[WAITED[player.index]] > PATIENCE;
  return player.snake.length > 1 && (isInTheWay || isShutIn(world, player));
}

function isShutIn(world: World, { snake, owed }: Player): boolean {
  const { board } = world;
  const leavingTail = snake.length > 2 && owed === 0 ? snake.tail : NONE;
  return [0, 1, 2, 3].every((heading) => {
    const cell = board.next(snake.head, heading);
    return board.stops(cell) || hasMover(world, cell) ||
      board.segmentsOn(cell) > (cell === leavingTail ? 1 : 0);
  });
}
