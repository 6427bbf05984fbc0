import { createEngine } from "../../../core/game/create.ts";
import { layTile } from "../../../core/state/place.ts";
import { bramble } from "../../../core/twists/closing.ts";
import { assert, assertEquals } from "../../assert.ts";
import { blendsFor } from "../support/blends.ts";
import { describe } from "../support/fair/trial.ts";
import { play, start } from "../support/picture.ts";

/** A way round every cell of an 8 × 8 board, from the top left corner. */
const LAP = "R" + "RRRRRRDLLLLLLD".repeat(3) + "RRRRRRDLLLLLLL" + "U".repeat(7);
const STEPS = { U: -8, D: 8, L: -1, R: 1 };
/** These stand in the lap's way, steer the snake off it, or end the game before it is full. */
const OFF_THE_LAP = /maze|walls|portals|flip|arrows|ice|gates|patrol|mirror|peaceful/;

Deno.test("a crowded board is left to be filled, in every blend that leaves a lap open", () => {
  let cell = 0;
  const cells = [0, ...[...LAP.slice(0, 43)].map((way) => cell += STEPS[way])].reverse();
  const layout = { snakes: [{ cells: cells.map((cell) => [cell >> 3, cell & 7]) }] };
  const blends = blendsFor("classic").filter((twists) => !OFF_THE_LAP.test(twists));
  assert(blends.length > 80);
  for (const twists of blends) {
    const options = { mode: "classic", seed: 1, width: 8, height: 8, twists, layout };
    const game = createEngine(options);
    for (let move = 43; move < 5000 && game.status === "playing"; move++) {
      play(game, LAP[move % LAP.length]);
    }
    const { length } = game.world.players[0].snake;
    assertEquals([game.status, length], ["won", 64], describe(options, game));
  }
});

Deno.test("a cell that is solid only for a while has still to be filled", () => {
  const game = start("classic", "> A * .");
  layTile(game.world, bramble, 3);
  assertEquals(play(game, "R").status, "playing");
});

Deno.test("a ghost that lies across itself wins by the cells that it covers, not by its length", () => {
  const game = start("classic", "> > v\n. A <", {
    twists: ["powers"],
    layout: { food: [{ cell: [1, 0] }] },
  });
  Object.assign(game.world.notes, { power0: 1, end0: 30 });
  game.world.players[0].owed = 3;
  assertEquals(play(game, "UL").status, "playing");
  assertEquals(play(game, "D").status, "won");
});
