import { createEngine } from "../../core/game/create.ts";
import { block } from "../../core/pieces/block.ts";
import { layTile } from "../../core/state/place.ts";
import { assertEquals, assertNotEquals } from "../assert.ts";
import { play, start } from "./support/picture.ts";

const PICTURE = `
  . . . . . .
  > > A * . .
  . . . . . *
  . B . . . .`;

const duel = (options) => play(start("duel", PICTURE, options), "R");
const first = ({ world }) => world.players[0];

const CHANGES = {
  "a turn that waits": (game) => game.steer(0, "U"),
  "another turn that waits": (game) => game.steer(0, "D"),
  "the other player's turn": (game) => game.steer(1, "U"),
  "a second turn that waits": (game) => [..."UL"].forEach((turn) => game.steer(0, turn)),
  "a level": (game) => game.changeSpeed(0, 1),
  "the other player's level": (game) => game.changeSpeed(1, 1),
  "the time": (game) => game.advance(1),
  "a timer": (game) => first(game).timer.due++,
  "a score": (game) => first(game).score++,
  "a count of foods": (game) => first(game).eaten++,
  "growth owed": (game) => first(game).owed++,
  "the order of a body": (game) => first(game).snake.reverse(),
  "the generator": ({ world }) => world.random.below(2),
  "a note": ({ world }) => world.notes.a = 1,
  "a note's name": ({ world }) => world.notes.b = 1,
  "a note's fraction": ({ world }) => world.notes.a = 1.5,
  "a note's high bits": ({ world }) => world.notes.a = 2 ** 32 + 1,
  "two notes": ({ world }) => Object.assign(world.notes, { a: 1, b: 2 }),
  "two notes swapped": ({ world }) => Object.assign(world.notes, { a: 2, b: 1 }),
  "a food's return": ({ world }) => world.larder.returns[0]++,
  "a list of food": ({ world }) => world.larder.list = [],
  "an item's cell": ({ world: { items } }) => items.change(items.all[0], { cell: 0 }),
  "an item's worth": ({ world: { items } }) => items.change(items.all[0], { value: 2 }),
  "an item's age": ({ world: { items } }) => items.all[0] = { ...items.all[0], since: 1 },
  "a block": ({ world }) => layTile(world, block, 0),
  "a spared cell": ({ world }) => world.board.spared.add(0),
  "joined edges": ({ world }) => world.board.wraps = true,
  "the version": ({ world }) => world.version = 1,
};

Deno.test("everything that decides the future changes the hash, each in its own way", () => {
  const seen = new Map([[duel().hash(), "no change"]]);
  const note = (name, game) => {
    assertEquals(seen.get(game.hash()), undefined, `${name} hashes as ${seen.get(game.hash())}`);
    seen.set(game.hash(), name);
  };
  for (const [name, change] of Object.entries(CHANGES)) {
    const game = duel();
    change(game);
    note(name, game);
  }
  for (const options of [{ seed: 2 }, { speed: "fast" }, { width: 7 }, { twists: ["bonus"] }]) {
    note(JSON.stringify(options), duel(options));
  }
});

Deno.test("the monster's place and timer change the hash", () => {
  for (const change of [(monster) => monster.cell++, (monster) => monster.timer.due++]) {
    const game = createEngine({ mode: "chase", seed: 1 });
    const before = game.hash();
    change(game.world.movers[0]);
    assertNotEquals(game.hash(), before);
  }
});

Deno.test("commands that cancel out, and the order of notes, leave the hash alone", () => {
  const [a, b] = [duel(), duel()];
  Object.assign(a.world.notes, { x: 1, y: 2 });
  Object.assign(b.world.notes, { y: 2, x: 1 });
  for (const by of [1, -1]) a.changeSpeed(0, by);
  a.steer(0, "L");
  assertEquals(a.hash(), b.hash());
});

// A hash is never stored, so a new field in the state may change these. Nothing else should.
Deno.test("the hash is the same on every machine", () => {
  const hashes = [
    { mode: "classic", twists: ["maze", "portals"] },
    { mode: "chase" },
    { mode: "duel", players: 4 },
  ].map((options) => play(createEngine({ seed: 7, ...options }), "RD").hash());
  assertEquals(hashes, [1888511819, 914258217, 2330862829]);
});
