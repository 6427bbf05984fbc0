import { restore } from "../../core/game/create.ts";
import { RETRACT } from "../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { assertEquals } from "../assert.ts";
import { assertShows, headOf, play, snakeOf, start } from "./support/picture.ts";

const LONG = `
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . > > A . . . . .
  . . . . . . . . .
  . . . . . . . . .
  . . . . . . . . .`;
const SHORT = LONG.replaceAll(">", ".");

const CASES = [
  ["a snake keeps its heading", LONG, "", "RRR"],
  ["two quick turns both happen, on successive moves", LONG, "UL", "ULL"],
  ["of ten turns within one move, two happen", LONG, "ULDRDRDRDR", "ULL"],
  ["repeating the heading takes no place in the queue", LONG, "RRUL", "ULL"],
  ["nor does repeating the queued turn", LONG, "UUL", "ULL"],
  ["reversing the heading is ignored", LONG, "LD", "DDD"],
  ["reversing the queued turn is ignored", LONG, "UDR", "URR"],
  ["a head alone may reverse", SHORT, "L", "LLL"],
  ["a head alone may reverse its queued turn", SHORT, "UD", "UDD"],
];

for (const [name, picture, turns, expected] of CASES) {
  Deno.test(`steering: ${name}`, () => {
    const game = play(start("classic", picture), "R");
    for (const turn of turns) game.steer(0, turn);
    const headings = [...expected].map(() => (game.step(), snakeOf(game).heading));
    assertEquals([headings.join(""), game.status], [expected, "playing"]);
  });
}

Deno.test("steering: a move makes room in the queue for one more turn", () => {
  const game = start("classic", LONG);
  for (const turn of "UR") game.steer(0, turn);
  game.step();
  for (const turn of "DL") game.steer(0, turn);
  game.advance(450);
  assertEquals(snakeOf(game).cells, [[4, 4], [3, 4], [2, 4]]);
});

Deno.test("steering: a snake with no heading stands still while time passes", () => {
  const game = start("classic", LONG);
  game.advance(1000);
  assertShows(game, LONG);
  assertEquals([game.snapshot().time, snakeOf(game).heading], [1000, null]);
});

Deno.test("steering: a given snake with no heading cannot set off into its own neck", () => {
  const game = start("classic", LONG);
  assertShows(play(game, "L"), LONG);
  assertEquals(headOf(play(game, "R")), [3, 4]);
});

Deno.test("steering: a turn queued as a head alone is safe after a meal", () => {
  const game = start("classic", ". A * .");
  for (const turn of "RL") game.steer(0, turn);
  game.advance(450);
  assertShows(game, "A < . .");
});

Deno.test("steering: retracting forgets the turns that wait, in the record too", () => {
  const game = play(start("classic", LONG), "R");
  assertEquals(game.command(0, RETRACT), false);
  for (const turn of "UL") game.steer(0, turn);
  assertEquals(game.command(0, RETRACT), true);
  // With Up still waiting, Down would have been ignored.
  assertEquals(headOf(play(game, "D")), [4, 4]);
  assertEquals(restore(decodeRecord(encodeRecord(game.record()))).hash(), game.hash());
});
