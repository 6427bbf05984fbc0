import { createEngine } from "../../../core/game/create.ts";
import { causeOf } from "../../../web/play/cause.ts";
import { endingOf, isCelebrated } from "../../../web/play/outcome.ts";
import { lastOut, placesOf } from "../../../web/play/standings.ts";
import { headline } from "../../../web/text/result.ts";
import { assertEquals, assertMatch, assertNotEquals } from "../../assert.ts";
import { play, start } from "../../core/support/picture.ts";
import { playChase, wary } from "../../core/support/players.ts";
import { crash, scoring, tour } from "../data/support.ts";

const [ALONE, FRIENDS, RIVAL] = [["person"], ["person", "person"], ["person", "hard"]];

/** Each snake heads left along its own row, from that column, and eats that many on the way. */
function duel(columns, meals = [0, 0]) {
  const snakes = columns.map((column, row) => ({ cells: [[row * 5, column]], heading: "L" }));
  const food = meals.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) => ({ cell: [row * 5, column] }))
  );
  return crash(createEngine({ mode: "duel", seed: 1, layout: { snakes, food } }));
}

const [firstOutlasts, secondOutlasts] = [duel([9, 3], [0, 2]), duel([3, 9], [2, 0])];
const [firstAteMore, secondAteMore] = [duel([3, 3], [2, 1]), duel([3, 3], [1, 2])];
const [two, filled] = [scoring(2), tour({ seed: 1, width: 2, height: 2 })];
const tally = (wins, target) => ({ series: { wins, draws: 0, target } });

/** The game, who played, how it stood, the headline, and whether it is celebrated. */
const CASES = {
  "a loss": [two, ALONE, {}, /over/i, false],
  "a best alone": [two, ALONE, { newBest: true }, /best/i, true],
  "a full board": [filled, ALONE, {}, /filled/i, true],
  "the autopilot's full board": [filled, ["autopilot"], {}, /filled/i, false],
  "Chase won": [playChase(19, wary), ALONE, {}, /away/i, true],
  "a race won": [two, ALONE, { ghostScore: 1 }, /^You win.*2–1/, true],
  "a race tied": [two, ALONE, { ghostScore: 2 }, /tie.*2–2/i, false],
  "a race lost, with a best": [two, ALONE, { ghostScore: 6, newBest: true }, /ghost.*6–2/, false],
  "a friend outlasted": [secondOutlasts, FRIENDS, {}, /Player 2 wins/, true],
  "a friend outeaten": [firstAteMore, FRIENDS, {}, /Player 1 ate more/, true],
  "the rival outlasted": [firstOutlasts, RIVAL, {}, /^You win$/, true],
  "a loss to the rival, with a best": [secondOutlasts, RIVAL, { newBest: true }, /rival/i, false],
  "outeaten by the rival": [secondAteMore, RIVAL, {}, /rival ate more/i, false],
  "a tie, with a best": [duel([3, 3], [1, 1]), FRIENDS, { newBest: true }, /tie/i, false],
  "a round of a match": [firstOutlasts, RIVAL, tally([2, 1], 3), /^You win$/, true],
  "a match won": [firstOutlasts, RIVAL, tally([3, 1], 3), /^You.*match.*3–1/, true],
  "a match lost": [secondAteMore, RIVAL, tally([2, 3], 3), /rival.*match.*3–2/i, false],
  "a match of one round": [firstAteMore, FRIENDS, tally([1, 0], 1), /Player 1 ate more/, true],
};

for (const [name, [game, seats, standing, words, celebrated]] of Object.entries(CASES)) {
  Deno.test(`the headline tells the truth: ${name}`, () => {
    assertNotEquals(game.status, "playing");
    const ending = endingOf(game, { seats, ...standing });
    assertMatch(headline(ending), words);
    assertEquals(isCelebrated(ending, seats), celebrated);
  });
}

Deno.test("the cause names who crashed, and how a shared crash was settled", () => {
  assertMatch(causeOf(secondOutlasts, RIVAL), /^You .*wall\.$/);
  assertMatch(causeOf(firstOutlasts, FRIENDS), /^Player 2 .*wall\.$/);
  assertMatch(causeOf(secondAteMore, RIVAL), /You .*wall.*rival .*wall.*rival .*points/i);
  assertMatch(causeOf(duel([3, 3]), FRIENDS), /same/);
});

Deno.test("a peaceful game is won by its goal, and a twin's crash is told as the twin's", () => {
  const seats = FRIENDS;
  const alone = play(start("classic", "A * . .", { twists: ["peaceful"] }), "R");
  assertEquals(endingOf(alone, { seats: ["person"] }).kind, "reached");
  assertMatch(causeOf(alone), /^1 point\b/);

  const duel = start("duel", "A * .\nB . .", { twists: ["peaceful"] });
  duel.world.players[0].score = 19;
  assertEquals(endingOf(play(duel, "R"), { seats }).kind, "ate more");
  assertMatch(causeOf(duel, seats), /Player 1.*20/);

  const twinned = start("classic", "A . . .\n. . . #\n. . . .\n. . . .", { twists: ["mirror"] });
  assertEquals(endingOf(play(twinned, "D"), { seats: ["person"] }).kind, "lost");
  assertMatch(causeOf(twinned, ["person"]), /twin.*a wall/);

  const together = start("classic", "A . . .\n. . . .\n. . . .\n. . . .", { twists: ["mirror"] });
  assertMatch(causeOf(play(together, "U"), ["person"]), /^You [^.]*wall\.$/);
});

Deno.test("snakes are placed by how long they lasted, then by score, and equals share a place", () => {
  const cases = [
    [[2, 9, 4, 6], [2, 0, 0, 0], [4, 1, 3, 2]],
    [[2, 2, 9, 6], [0, 1, 0, 0], [4, 3, 1, 2]],
    [[2, 2, 9, 6], [0, 0, 0, 0], [3, 3, 1, 2]],
    [[5, 5, 4, 5], [1, 2, 3, 0], [2, 1, 4, 3]],
    [[5, 5, 4], [1, 1, 4], [1, 1, 3]],
  ];
  for (const [columns, meals, places] of cases) {
    assertEquals(placesOf(duel(columns, meals)), places);
  }
  assertEquals(lastOut(duel([2, 2, 9, 6], [])).map(({ index }) => index), [0, 1]);
});

Deno.test("among more snakes, the result names each and credits no one with eating most", () => {
  const seats = ["person", "easy", "hard", "easy"];
  const game = duel([5, 5, 4, 3], [1, 2, 3, 0]);
  assertEquals(headline(endingOf(game, { seats })), "Rival 2 wins");
  assertMatch(causeOf(game, seats), /^You hit.* Rival 2 hit.* Rival 2 wins on points\.$/);
  assertEquals(headline(endingOf(game, { seats, names: ["Ann", "Bo"] })), "Bo wins");

  const snakes = [[[0, 0], "U"], [[5, 0], "R"], [[5, 6], "L"]].map(([cell, heading]) => ({
    cells: [cell],
    heading,
  }));
  const met = crash(createEngine({ mode: "duel", seed: 1, layout: { snakes, food: [] } }));
  assertEquals(
    causeOf(met, ["person", "person", "hard"]),
    "Player 2 and the rival met head-on. Both ate the same.",
  );
});
