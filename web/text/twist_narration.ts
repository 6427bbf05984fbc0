import { tilesOf } from "../../core/pieces/sites.ts";
import { turnOf } from "../../core/pieces/turns.ts";
import type { Item, ItemKind } from "../../core/state/items.ts";
import type { World } from "../../core/state/world.ts";
import type { TwistName } from "../../core/twists/catalog.ts";
import { nextHop, TURNS_A_HOP } from "../../core/twists/flying.ts";
import { chest, KEYS } from "../../core/twists/keys.ts";
import { lightOn } from "../../core/twists/night.ts";
import { nextUnripe } from "../../core/twists/order.ts";
import { LIES, powerOf, turnsLeft } from "../../core/twists/powers.ts";
import { SHEDDING } from "../../core/twists/shed.ts";
import { type Narration, type Piece, type Telling, turns } from "./narration.ts";

const LOCKS = ["circle", "triangle", "cross", "square", "bow"];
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
  powers: {
    names: { shield: pickUp, ghost: pickUp, magnet: pickUp, slow: pickUp },
    state({ world }) {
      const [you] = world.players;
      const power = powerOf(world, you);
      const left = turnsLeft(world, you);
      return power ? `${POWERS[power]} ${left ? `for ${turns(left)}` : "until clear"}` : "";
    },
  },
};

function ripe(_: Piece, { world }: Telling): string {
  return `food ${world.notes.ripe}`;
}

function pickUp({ kind, since }: Piece, { world }: Telling): string {
  return `${kind.name} pick-up (${turns(LIES - turnOf(world, since))})`;
}

function nearest(world: World, suits: (kind: ItemKind) => boolean): Item | undefined {
  const away = ({ cell }: Item) => world.board.distance(world.players[0].snake.head, cell);
  return world.items.all.filter(({ kind }) => suits(kind)).sort((a, b) => away(a) - away(b))[0];
}
