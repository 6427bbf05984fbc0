import { playModel } from "../../../core/bots/model/mod.ts";
import { createEngine, restore } from "../../../core/game/create.ts";
import { TWISTS } from "../../../core/mod.ts";
import { assert, assertEquals, assertNotEquals } from "../../assert.ts";
import { playNearest } from "../../solver/nearest.ts";

const classic = (options) => createEngine({ mode: "classic", seed: 3, ...options });
const scoreOf = (game) => game.snapshot().snakes[0].score;
const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

Deno.test("the model plays the same game for the same seed, by commands alone", () => {
  const play = (seed) => playModel(classic({ speed: "fast" }), seed, { moves: 200 });
  assertEquals(play(1).hash(), play(1).hash());
  assertNotEquals(play(1).hash(), play(2).hash());
  assertEquals(restore(play(1).record()).hash(), play(1).hash());
});

Deno.test("the model finds food in every twist", () => {
  for (const twist of TWISTS) {
    const game = playModel(classic({ speed: "slow", twists: [twist] }), 1, { moves: 120 });
    assert(scoreOf(game) >= 3, `${twist}: ${scoreOf(game)}`);
  }
});

Deno.test("speed is what kills the model", () => {
  const losses = (speed) =>
    SEEDS.filter((seed) => playModel(classic({ speed }), seed, { moves: 300 }).status === "lost");
  assertEquals(losses("step"), []);
  assert(losses("slow").length <= 3);
  assert(losses("fast").length >= 7);
});

Deno.test("the nearest-food player walks into a trap that the model leaves alone", () => {
  const layout = {
    snakes: [{ cells: [[4, 1], [4, 0], [5, 0]] }],
    blocks: [[0, 0], [1, 0], [0, 2], [1, 2]],
    food: [{ cell: [0, 1] }],
  };
  const trap = () => classic({ speed: "step", width: 6, height: 6, layout });
  const [greedy, wary] = [playNearest(trap()), playModel(trap(), 1, { moves: 40 })];
  assertEquals([greedy.status, scoreOf(greedy)], ["lost", 1]);
  assertEquals([wary.status, scoreOf(wary)], ["playing", 0]);
});
