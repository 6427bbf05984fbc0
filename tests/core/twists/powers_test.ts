import { createEngine } from "../../../core/game/create.ts";
import { PICK_UPS, powerOf } from "../../../core/twists/powers.ts";
import { assert, assertEquals } from "../../assert.ts";
import { causesOf, foodOf, headOf, play, playAll, snakeOf } from "../support/picture.ts";
import { stage } from "../support/staged.ts";

const [s, g, m, w] = PICK_UPS.map((item) => ({ item }));

/** No further pick-up comes in these games. */
function powers(picture, mode = "classic", ...more) {
  const game = stage(mode, picture, ["powers", ...more], { s, g, m, w });
  game.world.notes.nextPower = 1000;
  return game;
}
const held = ({ world }) => powerOf(world, world.players[0]);

Deno.test("powers: a shield stops one crash, and gives time to turn", () => {
  const game = powers(`
    > A s
    * . .`);
  play(game, "RR");
  assertEquals([causesOf(game), headOf(game), held(game)], [[null], [0, 2], undefined]);
  assertEquals(snakeOf(game).due - game.world.time, 5 * 150);
  assertEquals(causesOf(play(game, "DD")), ["wall"]);
});

Deno.test("powers: a snake that was saved from a wrong turn can take the opposite one", () => {
  const game = powers(`
    > A s
    * . .`);
  assertEquals([causesOf(play(game, "RUD")), headOf(game)], [[null], [1, 2]]);
});

Deno.test("powers: a shielded head that stops spares the head it would have met", () => {
  const game = powers("A s . . B", "duel");
  playAll(playAll(game, "RL"), "RL");
  assertEquals([causesOf(game), headOf(game, 0), headOf(game, 1)], [[null, null], [0, 1], [0, 2]]);
});

const COIL = `
  . . . . . . . *
  > > > > > A g .
  . . . . . . . .`;

Deno.test("powers: a ghost passes through a body, but not a wall", () => {
  const game = play(powers(COIL), "RDLUU");
  assertEquals([causesOf(game), headOf(game)], [[null], [0, 5]]);
  assertEquals(causesOf(play(game, "U")), ["wall"]);
});

Deno.test("powers: a ghost stays one until it is clear of bodies", () => {
  const game = play(powers(COIL), "R" + "DLUR".repeat(8));
  assertEquals([game.world.time / 150, held(game)], [33, "ghost"]);
  assertEquals([held(play(game, "R")), causesOf(game)], [undefined, [null]]);
});

Deno.test("powers: a magnet lines food up in front of the head", () => {
  const game = powers(`
    A m . . . . . .
    . . . . . . . .
    . . . . * . . .`);
  assertEquals([..."RR"].map((way) => foodOf(play(game, way))[0]), [[1, 4], [0, 4]]);
  assertEquals(snakeOf(play(game, "RR")).score, 1);
});

Deno.test("powers: slow time slows a lone snake, and in Duel the others", () => {
  const periods = (game) => game.snapshot().snakes.map(({ period }) => period);
  assertEquals(periods(play(powers("A w . . *"), "R")), [225]);
  assertEquals(periods(playAll(powers("A w . . . B", "duel"), "RL")), [150, 225]);
});

Deno.test("powers: a new one replaces the last, and runs out in its time", () => {
  const game = play(powers("A s w . .\n* . . . ."), "RR");
  assertEquals(held(game), "slow");
  assertEquals(held(play(game, "RL".repeat(9) + "R")), "slow");
  assertEquals(held(play(game, "L")), undefined);
});

Deno.test("powers: pick-ups come and fade on the turn, and slow time never at step speed", () => {
  const game = createEngine({ mode: "classic", seed: 1, speed: "step", twists: ["powers"] });
  const lying = Array.from({ length: 1000 }, () => playAll(game, ".").snapshot().items[0]?.kind);
  const isOnAt = (turn) => lying[turn - 1] !== undefined;
  assert([12, 41, 52].every(isOnAt) && ![11, 42, 51].some(isOnAt));
  assertEquals(new Set(lying), new Set([undefined, "shield", "ghost", "magnet"]));
});
