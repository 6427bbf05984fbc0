import { createEngine } from "../../../core/game/create.ts";
import { unripe } from "../../../core/twists/order.ts";
import { assertEquals } from "../../assert.ts";
import { causesOf, foodOf, play, playAll } from "../support/picture.ts";
import { assertStage, cellsOf, stage } from "../support/staged.ts";

const LEGEND = { b: { tile: unripe, value: 2 }, c: { tile: unripe, value: 3 } };
const REST = "\n. . . . . . . .".repeat(7);
const order = (top, mode = "classic") => stage(mode, top + REST, ["order"], LEGEND);

Deno.test("order: eating a number ripens the next, and a later one is solid", () => {
  const game = order("A * c . b . . .");
  assertStage(play(game, "R"), "> A c . * . . ." + REST, LEGEND);
  assertEquals(causesOf(play(game, "R")), ["unripe"]);
});

Deno.test("order: rounds grow from three to five", () => {
  const game = createEngine({ mode: "classic", seed: 1, twists: ["order"] });
  const { world } = game;
  const waiting = Array.from({ length: 13 }, () => {
    const stones = cellsOf(game, "unripe").length;
    world.items.remove(world.items.all[0]);
    world.rules.after(world);
    return stones;
  });
  assertEquals(waiting, [2, 1, 0, 3, 2, 1, 0, 4, 3, 2, 1, 0, 4]);
});

Deno.test("order: in Duel one snake's meal ripens the next for all", () => {
  const game = order("A * . c b . . B", "duel");
  assertEquals(foodOf(playAll(game, "RL")), [[0, 4]]);
  playAll(playAll(game, "DL"), "DL");
  assertEquals([game.snapshot().snakes.map(({ score }) => score), foodOf(game)], [[1, 1], [[
    0,
    3,
  ]]]);
});
