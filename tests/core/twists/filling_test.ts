import { createEngine } from "../../../core/game/create.ts";
import { assertEquals } from "../../assert.ts";
import { play } from "../support/picture.ts";

/** A way round every cell of an 8 × 8 board, from the top left corner. */
const LAP = "R" + "RRRRRRDLLLLLLD".repeat(3) + "RRRRRRDLLLLLLL" + "U".repeat(7);
const STEPS = { U: -8, D: 8, L: -1, R: 1 };

for (const twist of ["flying", "keys", "order", "crates", "poison", "shed", "night", "powers"]) {
  Deno.test(`${twist}: a crowded board is left to be filled`, () => {
    let cell = 0;
    const cells = [0, ...[...LAP.slice(0, 43)].map((way) => cell += STEPS[way])].reverse();
    const snakes = [{ cells: cells.map((cell) => [cell >> 3, cell & 7]) }];
    const options = { mode: "classic", seed: 1, width: 8, height: 8, twists: [twist] };
    const game = createEngine({ ...options, layout: { snakes } });
    for (let move = 43; move < 5000 && game.status === "playing"; move++) {
      play(game, LAP[move % LAP.length]);
    }
    assertEquals([game.status, game.world.players[0].snake.length], ["won", 64]);
  });
}
