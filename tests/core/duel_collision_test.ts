import { createEngine } from "../../core/game/create.ts";
import { assertEquals } from "../assert.ts";
import { assertShows, read } from "./support/picture.ts";

// `moves` is A's direction, then B's; after "-" B has a heading of R but is not due.
// A case with no `after` ends the game, so nothing may move or eat.
const CASES = [
  {
    name: "both heads enter one cell",
    before: "> > A . B",
    moves: "RL",
    crashes: ["head", "head"],
  },
  {
    name: "both heads enter one cell that holds food",
    before: "> > A * B <",
    moves: "RL",
    crashes: ["head", "head"],
  },
  { name: "heads swap cells", before: "> A B <", moves: "RL", crashes: ["head", "head"] },
  { name: "heads alone swap cells", before: ". A B .", moves: "RL", crashes: ["head", "head"] },
  {
    name: "a head enters a head that is not due",
    before: "A B .",
    moves: "R-",
    crashes: ["rival"],
  },
  {
    name: "a head enters a tail that leaves",
    before: "> A > B .",
    moves: "RR",
    after: ". > A > B",
  },
  { name: "a head enters a head alone that leaves", before: "A B .", moves: "RR", after: ". A B" },
  {
    name: "each head enters the other's leaving tail",
    before: `> A
             B <`,
    moves: "DU",
    after: `B v
            ^ A`,
  },
  {
    name: "a head enters a tail that is not due",
    before: "A > B .",
    moves: "R-",
    crashes: ["rival"],
  },
  {
    name: "a head enters a tail whose owner eats",
    before: "A > B *",
    moves: "RR",
    crashes: ["rival"],
  },
  {
    name: "a head enters a head alone that eats",
    before: "A B *",
    moves: "RR",
    crashes: ["rival"],
  },
  {
    name: "a head enters the cell that becomes the other's neck",
    before: `. A .
             > B .`,
    moves: "DR",
    crashes: ["rival"],
  },
  {
    name: "a head enters its own body",
    before: `> > v B
             . A < *`,
    moves: "UD",
    crashes: ["self"],
  },
  { name: "one hits a wall", before: "A B *", moves: "UR", crashes: ["wall"] },
  { name: "both hit walls", before: "A . B", moves: "LR", crashes: ["wall", "wall"] },
  {
    name: "one hits a wall as the other hits its body",
    before: `> > A
             . B .`,
    moves: "RU",
    crashes: ["wall", "rival"],
  },
];

/** Plays one instant, with the picture's A as player `a`. */
function playCase({ before, moves }, a, scores = [0, 0]) {
  const { layout, ...size } = read(before);
  layout.snakes.forEach((snake, index) => snake.heading = moves[index].replace("-", "R"));
  if (a === 1) layout.snakes.reverse();
  const game = createEngine({ mode: "duel", seed: 1, ...size, layout });
  const players = [game.world.players[a], game.world.players[1 - a]];
  players.forEach((player, index) => player.score = scores[index]);
  if (moves[1] === "-") players[1].timer.due++;
  game.step();
  return { game, players };
}

const swapHeads = (picture) => picture.replace(/[AB]/g, (head) => head === "A" ? "B" : "A");

for (const a of [0, 1]) {
  for (const { name, before, moves, after = before, crashes = [] } of CASES) {
    Deno.test(`Duel, A is player ${a}: ${name}`, () => {
      const { game, players } = playCase({ before, moves }, a);
      assertShows(game, a === 0 ? after : swapHeads(after));
      assertEquals(players.map(({ crash }) => crash?.cause), [crashes[0], crashes[1]]);
      const { snakes, winner } = game.snapshot();
      assertEquals([snakes[a].crashed, snakes[1 - a].crashed], [0 in crashes, 1 in crashes]);
      assertEquals(snakes.map(({ score }) => score), [0, 0]);
      assertEquals(game.status, crashes.length > 0 ? "over" : "playing");
      assertEquals(winner, crashes.length === 1 ? 1 - a : null);
    });
  }

  Deno.test(`Duel, A is player ${a}: the score decides only when both crash`, () => {
    assertEquals(playCase({ before: "A . B", moves: "RL" }, a, [3, 2]).game.winner, a);
    assertEquals(playCase({ before: "A . B", moves: "LL" }, a, [3, 2]).game.winner, 1 - a);
  });
}
