import { NEVER, shape } from "../../core/blueprint/pieces.ts";
import { hasMover, tilesOf } from "../../core/pieces/sites.ts";
import { turnOf } from "../../core/pieces/turns.ts";
import type { Item, ItemKind } from "../../core/state/items.ts";
import type { World } from "../../core/state/world.ts";
import type { TwistName } from "../../core/twists/catalog.ts";
import { nextHop, TURNS_A_HOP } from "../../core/twists/flying.ts";
import { turnsOpen } from "../../core/twists/gates.ts";
import { chest, KEYS } from "../../core/twists/keys.ts";
import { isInBlast, minesOn } from "../../core/twists/mines.ts";
import { isGlass, reflect } from "../../core/twists/mirror.ts";
import { lightOn } from "../../core/twists/night.ts";
import { nextUnripe } from "../../core/twists/order.ts";
import { LIES, powerOf, turnsLeft } from "../../core/twists/powers.ts";
import { SHEDDING } from "../../core/twists/shed.ts";
import { type Narration, type Piece, type Telling, turns } from "./narration.ts";

const LOCKS = ["circle", "heart", "cross", "square", "bow"];
const POWERS = { shield: "Shielded", ghost: "A ghost", magnet: "Magnetic", slow: "Slow time" };

/** What each twist adds to the words at Step speed. */
export const TWIST_NARRATION: Partial<Record<TwistName, Narration>> = {
  feast: { state: ({ world: { items } }) => items.foods > 1 ? `${items.foods} foods in all` : "" },
  portals: { points: ["portal"] },
  bonus: { names: { bonus: ({ value }) => `golden food worth ${value}` } },
  flip: {
    state: ({ world: { players: [{ snake }] }, where }) =>
      snake.length > 1 ? `Tail ${where(snake.tail)}` : "",
  },
  arrows: {
    names: { arrow: ({ value }, { way }) => `${way(value!)}ward arrow` },
    points: ["arrow"],
    state: carried,
  },
  ice: { points: ["ice"], state: carried },
  gates: {
    names: {
      gate: ({ value }, { world }) => `gate shut for ${turns(turnsOpen(world, 1 - value!))}`,
      gateway({ value }, { world }) {
        const left = turnsOpen(world, value!);
        if (left === Infinity) return "open gate";
        return left > 0 ? `gate open for ${turns(left)}` : "gate held open";
      },
    },
    points: ["gate", "gateway"],
  },
  closing: {
    names: {
      bramble: "brambles",
      sprout: ({ value }, { world }) => `brambles in ${turns(Math.max(1, value! - turnOf(world)))}`,
    },
    points: ["sprout", "bramble"],
  },
  patrol: {
    names: { hedgehog: ({ value }, { way }) => `hedgehog walking ${way(value!)}ward` },
    points: ["hedgehog"],
  },
  flying: {
    names: { flyer: "food" },
    state({ world, where }) {
      const food = nearest(world, ({ isFood }) => isFood);
      const wait = turns(TURNS_A_HOP - turnOf(world) % TURNS_A_HOP);
      return food ? `Food lands ${where(nextHop(world, food).cell)} in ${wait}` : "";
    },
  },
  keys: {
    names: {
      chest: ({ value }) => `${LOCKS[value!]} chest`,
      ...Object.fromEntries(KEYS.map(({ name }, lock) => [name, `${LOCKS[lock]} key`])),
    },
    // All the chests as well as all the keys would be too much to take in.
    state({ world, where }) {
      const key = nearest(world, (kind) => KEYS.includes(kind));
      const lock = KEYS.findIndex((kind) => kind === key?.kind);
      const locked = tilesOf(world.board, chest).find(({ value }) => value === lock);
      return locked ? `The ${LOCKS[lock]} chest is ${where(locked.cell)}` : "";
    },
  },
  order: {
    names: { apple: ripe, flyer: ripe, unripe: ({ value }) => `stone ${value}` },
    state({ world, where }) {
      const next = nextUnripe(world);
      return next ? `Then ${where(next.cell)}` : "";
    },
  },
  crates: { names: { crate: "crate", mark: "mark" }, points: ["mark"] },
  poison: { names: { toadstool: "toadstool" } },
  mines: {
    names: {
      mine: ({ value }, { world }) =>
        value === NEVER ? "unlit mine" : `mine with ${turns(value! - turnOf(world))} left`,
    },
    points: ["mine"],
    state: ({ world: { board, players: [{ snake }] } }) =>
      minesOn(board).some(({ cell }) => isInBlast(board, cell, snake.head))
        ? "In the blast: get 3 steps from the mine"
        : "",
  },
  shed: {
    names: { skin: ({ value }, { world }) => `skin for ${turns(value! - turnOf(world))}` },
    state({ world }) {
      const cells = world.notes[SHEDDING[0]];
      return cells > 0 ? `Shedding for ${turns(cells)}` : "";
    },
  },
  night: {
    unseen(world) {
      const light = lightOn(world);
      return (cell) => !light.has(cell);
    },
  },
  mirror: { state: twinOf },
  powers: {
    names: { shield: pickUp, ghost: pickUp, magnet: pickUp, slow: pickUp },
    state({ world }) {
      const [you] = world.players;
      const power = powerOf(world, you);
      const left = turnsLeft(world, you);
      return power ? `${POWERS[power]} ${left ? `for ${turns(left)}` : "until clear"}` : "";
    },
  },
  peaceful: { state: ({ world }) => world.notes.goal ? `Goal ${world.notes.goal}` : "" },
};

/** What only levels have. */
export const LEVEL_NARRATION: Narration = {
  names: {
    burrow: ({ value }) => value ? `burrow that opens after ${value} more` : "open burrow",
    shape: ({ cell }, { world }) => world.board.occupancy.has(cell) ? "" : "shape",
  },
  points: ["burrow", "shape", "monster"],
  state({ world: { board } }) {
    const bare = tilesOf(board, shape).filter(({ cell }) => !board.occupancy.has(cell));
    return bare.length > 0 ? `${bare.length} of the shape still to cover` : "";
  },
};

function ripe(_: Piece, { world }: Telling): string {
  return `food ${world.notes.ripe}`;
}

function pickUp({ kind, since }: Piece, { world }: Telling): string {
  const stay = since === NEVER ? "" : ` (${turns(LIES - turnOf(world, since))})`;
  return `${kind.name} pick-up${stay}`;
}

function nearest(world: World, suits: (kind: ItemKind) => boolean): Item | undefined {
  const away = ({ cell }: Item) => world.board.distance(world.players[0].snake.head, cell);
  return world.items.all.filter(({ kind }) => suits(kind)).sort((a, b) => away(a) - away(b))[0];
}

function carried({ way, world: { players: [{ steering }] } }: Telling): string {
  return steering.carried ? `Carried ${way(steering.heading)}` : "";
}

/** Where the twin is, and which of the player's own moves would run it into something. */
function twinOf({ way, where, world }: Telling): string {
  const { board, players: [, { snake }] } = world;
  const barred = [0, 1, 2, 3].filter((heading) => {
    const cell = board.next(snake.head, reflect(heading));
    const isBody = isGlass(board, cell) ? snake.cells().includes(cell) : board.occupancy.has(cell);
    return board.stops(cell) || isBody ||
      hasMover(world, cell);
  });
  const warning = barred.length > 0 ? `, blocked if you go ${barred.map(way).join(" or ")}` : "";
  return `Twin ${where(snake.head)}${
    isGlass(board, snake.head) ? ", in the middle" : ""
  }${warning}`;
}
