import { Random } from "../../core/base/random.ts";
import { createGame } from "../../core/mod.ts";
import { GAMES } from "../../core/rules/catalog.ts";
import { hasEffect, TWIST_NAMES } from "../../core/twists/catalog.ts";
import { BOARDS } from "../../web/play/plan.ts";
import { surprise } from "../../web/screens/options/surprise.ts";
import { assert, assertEquals, assertNotEquals } from "../assert.ts";
import { ROUNDS } from "../core/support/random_play.ts";

const DEALS = 120 * ROUNDS;
const SIZES = { classic: Object.values(BOARDS), duel: [[GAMES.duel.width, GAMES.duel.height]] };

for (const mode of ["classic", "duel"]) {
  for (const speed of GAMES[mode].speeds) {
    Deno.test(`a surprise is a new blend that works, in ${mode} at ${speed} speed`, () => {
      const random = new Random(speed.length);
      const offered = TWIST_NAMES.filter((name) => hasEffect(name, mode, speed));
      const dealt = new Set();
      for (let seed = 0, last = []; seed < DEALS; seed++) {
        const twists = surprise(offered, last, () => random.below(1000) / 1000);
        assert(twists.length === 2 || twists.length === 3);
        assertNotEquals(twists, last);
        for (const size of SIZES[mode]) {
          const [width, height] = seed % 2 ? size : size.toReversed();
          const players = mode === "duel" ? 2 + seed % 3 : 1;
          const game = createGame({ mode, seed, speed, width, height, players, twists });
          assertEquals(game.status, "playing");
        }
        for (const name of last = twists) dealt.add(name);
      }
      // Nobody who asks for a surprise wants the danger taken away.
      assertEquals(offered.filter((name) => !dealt.has(name)), ["peaceful"]);
    });
  }
}
