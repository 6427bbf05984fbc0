import { createEngine } from "../../../core/game/create.ts";
import { lightOn } from "../../../core/twists/night.ts";
import { assertEquals } from "../../assert.ts";
import { enter, playOut } from "../bots/tournament.ts";
import { start } from "../support/picture.ts";

function litIn(line, ...more) {
  const { world } = start("classic", line, { twists: ["night", ...more] });
  const light = lightOn(world);
  return line.split(" ").map((_, cell) => light.has(cell) ? "o" : "-").join(" ");
}

Deno.test("night: light falls round the head and the food, and follows the ways on", () => {
  assertEquals(litIn("A . . . . . . . * . . . . . . ."), "o o o o o - o o o o o - - - - -");
  assertEquals(litIn("A . . . . . . . . . . . . . . .", "wrap"), "o o o o o - - - - - - - o o o o");
  assertEquals(litIn("A @ . . . . . . . . @ . . . . ."), "o o o o o - - - - - - o o o - -");
});

Deno.test("night: the game itself is the same as by day", () => {
  const [day, night] = [[], ["night"]].map((twists) => {
    const game = createEngine({ mode: "classic", seed: 1, twists });
    playOut(game, [enter(game, 0, "easy")], 80);
    return game.snapshot();
  });
  assertEquals(night, day);
});
