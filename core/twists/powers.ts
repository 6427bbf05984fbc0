import { NONE } from "../base/grid.ts";
import { isCrowded } from "../pieces/crowd.ts";
import { holdInsteadOfCrash } from "../pieces/hold.ts";
import { layered } from "../pieces/layered.ts";
import { isBare } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import type { ItemKind } from "../state/items.ts";
import { dropItem, withdrawItem } from "../state/place.ts";
import type { Player } from "../state/player.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";

/** The turns that each power lasts. `slow` is last, so that Step speed can leave it out. */
export const LASTS = { shield: 60, ghost: 30, magnet: 40, slow: 30 };
export type Power = keyof typeof LASTS;
export const POWERS = Object.keys(LASTS) as Power[];

/** In turns: the first pick-up, the wait between two, and how long one lies. */
const FIRST = 12;
const EVERY = 40;
export const LIES = 30;
const SLOWED = 1.5;
const MAGNET_RANGE = 5;
/** The periods that a snake rests once its shield has saved it, so that its player can turn. */
const REST = 5;
/** A ghost stays one until its head and this many cells straight ahead are clear of bodies. */
const CLEAR_AHEAD = 2;

/** For each player, the notes of its power, the turn on which that ends, and when it was saved. */
const NOTES = [0, 1, 2, 3].map((n) => ({ power: `power${n}`, end: `end${n}`, saved: `saved${n}` }));

export const PICK_UPS: ItemKind[] = POWERS.map((name, number) => ({
  name,
  isFood: false,
  grows: false,
  lure: 1,
  take(world, { index }) {
    world.notes[NOTES[index].power] = number;
    world.notes[NOTES[index].end] = turnOf(world) + LASTS[name];
  },
}));

/** A snake has one power at a time: a new one takes the place of the last. */
export function powerOf({ notes }: World, { index, out }: Player): Power | undefined {
  const number = notes[NOTES[index].power];
  return number >= 0 && !out ? POWERS[number] : undefined;
}

export function turnsLeft(world: World, { index }: Player): number {
  return Math.max(0, world.notes[NOTES[index].end] - turnOf(world));
}

/** Each pick-up gives its taker a power for a while. */
export const empowered: Twist = (base) => {
  const collide = (world: World) => {
    base.collide(world);
    for (const player of world.players) {
      const metBody = player.crash?.cause === "self" || player.crash?.cause === "rival";
      if (metBody && powerOf(world, player) === "ghost") player.crash = null;
    }
  };
  return {
    collide(world) {
      const saved = holdInsteadOfCrash(world, collide, isShielded);
      for (const player of world.players) {
        if (isSolo(world) ? saved : saved & 1 << player.index) useShield(world, player);
      }
    },
    after(world) {
      attract(world);
      base.after(world);
      for (const player of world.players) {
        if (hasRunOut(world, player)) lose(world, player, "spent");
      }
    },
    period(world, player) {
      const rests = world.players.some((other) =>
        world.notes[NOTES[other.index].saved] === world.time && (other === player || isSolo(world))
      );
      return base.period(world, player) * (rests ? REST : isSlowed(world, player) ? SLOWED : 1);
    },
  };
};

/** Pick-ups come now and then. */
export const powers: Twist = layered(empowered, (base) => ({
  after(world) {
    base.after(world);
    offer(world);
  },
}));

/** A snake and its twin meet a wall together, so one shield covers both. */
const isShielded = (world: World, player: Player) =>
  (isSolo(world) ? world.players : [player]).some((holder) => powerOf(world, holder) === "shield");

/** Opponents come only with speed levels. Without those, any further snake is the player's twin. */
const isSolo = ({ players, rules }: World) => players.length === 1 || rules.levels.length === 1;

/** Alone, a snake gains by being slow itself. Among others, it gains by their being slow. */
function isSlowed(world: World, player: Player): boolean {
  return world.players.some((holder) =>
    powerOf(world, holder) === "slow" && (holder !== player || isSolo(world))
  );
}

function useShield(world: World, player: Player): void {
  const { index, snake, steering, timer } = player;
  world.notes[NOTES[index].saved] = world.time;
  lose(world, player, "saved");
  // A record cannot tell when between two moves a turn was given, so nothing there may forget one.
  if (timer.due !== world.time) return;
  // Its heading is only the way that it tried. What counts as turning back goes by its body.
  const facing = snake.length > 1 ? world.board.headingBetween(snake.at(1), snake.head) : NONE;
  steering.reset(steering.heading, facing);
}

function lose({ notes, journal }: World, { index, snake }: Player, kind: string): void {
  notes[NOTES[index].power] = NONE;
  journal.add({ type: "did", kind, cell: snake.head, player: index });
}

function hasRunOut(world: World, player: Player): boolean {
  const { board } = world;
  const power = powerOf(world, player);
  if (!power || turnsLeft(world, player) > 0) return false;
  if (power !== "ghost") return true;
  let cell = player.snake.head;
  if (board.segmentsOn(cell) > 1) return false;
  for (let moves = 0; moves < CLEAR_AHEAD; moves++) {
    cell = board.next(cell, player.steering.heading);
    if (board.stops(cell)) break;
    if (board.occupancy.has(cell)) return false;
  }
  return true;
}

/** Food in range of just one moving magnet takes a step towards the cell in front of its head. */
function attract(world: World): void {
  const { board, items, players } = world;
  const magnets = players.filter((player) => player.moving && powerOf(world, player) === "magnet");
  if (magnets.length === 0) return;
  for (const item of items.all) {
    const [magnet, another] = magnets
      .filter(({ snake }) => board.distance(snake.head, item.cell) <= MAGNET_RANGE);
    if (!item.kind.isFood || !magnet || another) continue;
    const mouth = board.next(magnet.snake.head, magnet.steering.heading);
    if (board.stops(mouth)) continue;
    // Sideways first, so that the food lines up with the snake's way.
    const cell = [1, 3, 2, 0].map((turn) => board.beside(item.cell, magnet.steering.heading ^ turn))
      .find((cell) =>
        isBare(world, cell) && board.distance(cell, mouth) < board.distance(item.cell, mouth)
      );
    if (cell !== undefined) items.change(item, { cell });
  }
}

/** Takes away a pick-up that has lain too long, and drops the next when it is due. */
function offer(world: World): void {
  const { items, notes, random, speed } = world;
  const stale = items.all.find(({ kind, since }) =>
    PICK_UPS.includes(kind) && turnOf(world, since) >= LIES
  );
  if (stale) withdrawItem(world, stale);
  if (turnOf(world) < (notes.nextPower ?? FIRST)) return;
  notes.nextPower = turnOf(world) + EVERY;
  if (isCrowded(world)) return;
  dropItem(world, PICK_UPS[random.below(POWERS.length - (speed === "step" ? 1 : 0))], 0);
}
