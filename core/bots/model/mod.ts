import { type Heading, NONE } from "../../base/grid.ts";
import { Random } from "../../base/random.ts";
import { periodOf } from "../../engine/instant.ts";
import type { Engine } from "../../game/engine.ts";
import type { World } from "../../state/world.ts";
import { blindCopy, hasDrawn } from "../rival/imagine.ts";
import { planRoute } from "./route.ts";

// The Daily's targets rest on this player, so a change to it changes the medals of past days.

/** The least and the most milliseconds that it takes to act on anything new. */
const REACTION = [200, 300] as const;
/** The chance of a slip at a turn is (SHAKE / period)³: 0.6% slow, 1.9% normal and 8.8% fast. */
const SHAKE = 40;
/** How much likelier a turn is to be late if it comes straight after another. */
const HURRY = 2;
/** The moves for which it checks that it will be safe after a meal, by day and in the dark. */
const FORESIGHT = 5;
const DARK_FORESIGHT = 3;

export interface ModelOptions {
  /** It stops once its snake has been due this often. */
  moves?: number;
  /** The cells to head for. By default, those of whatever is worth taking. */
  wanted?: (world: World) => number[];
}

/**
 * Plays a game of one snake as a person might: it plans a route to what it wants, is late to act
 * on anything that it could not foresee, and now and then turns a cell early or late.
 */
export function playModel(game: Engine, seed: number, options: ModelOptions = {}): Engine {
  const { moves = 3000, wanted = worthTaking } = options;
  const { world, world: { players: [me] } } = game;
  const random = new Random(seed);
  const foresight = game.setup.twists.includes("night") ? DARK_FORESIGHT : FORESIGHT;
  const isTimed = world.speed !== "step";
  let route: Heading[] = [];
  let isSurprised = false;
  let hasTurned = false;

  while (world.status === "playing" && me.beats < moves) {
    if (isSurprised || route.length <= foresight) {
      const seen = blindCopy(world);
      seen.rules.advise?.(seen, seen.players[0]);
      const until = isSurprised && isTimed ? world.time + random.between(...REACTION) : 0;
      route = planRoute(seen, wanted(seen), { route, until }, foresight);
    }
    const { heading } = me.steering;
    const hasSlipped = isTimed && slip(world, route, hasTurned, random);
    const before = world.random.copy();
    playMove(game, route.shift() ?? heading);
    hasTurned = me.steering.heading !== heading;
    isSurprised = hasSlipped || hasDrawn(before, world.random);
  }
  return game;
}

/** Steers the first snake, and plays on until it has had its turn. */
export function playMove(game: Engine, heading: Heading): void {
  const [me] = game.world.players;
  const { beats } = me;
  game.command(0, heading);
  while (game.status === "playing" && me.beats === beats) game.step();
}

export function worthTaking({ items }: World): number[] {
  return items.all.filter(({ kind, value }) => (kind.lure ?? value) > 0).map(({ cell }) => cell);
}

/** May put off the turn that is due, or bring the next one forward. Says whether it did. */
function slip(world: World, route: Heading[], hasTurned: boolean, random: Random): boolean {
  const [me] = world.players;
  const { heading, carried } = me.steering;
  const [now = heading, next = heading] = route;
  if (heading === NONE || carried || (now === heading && next === heading)) return false;
  const shake = SHAKE / periodOf(world, me);
  const isLate = now !== heading;
  const chance = shake * shake * shake / 2 * (isLate && hasTurned ? HURRY : 1);
  if (random.below(10_000) >= chance * 10_000) return false;
  if (isLate) route.unshift(heading);
  else route.shift();
  return true;
}
