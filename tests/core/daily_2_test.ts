import { playModel } from "../../core/bots/model/mod.ts";
import { setTargets } from "../../core/bots/targets.ts";
import { createEngine } from "../../core/game/create.ts";
import { boardOf, isDealtOn } from "../../core/game/daily_board.ts";
import { challengeOf, challengeOn } from "../../core/game/daily_version.ts";
import { TWISTS } from "../../core/mod.ts";
import { assert, assertEquals } from "../assert.ts";

const dateOf = (day) => new Date(Date.UTC(2026, 11, 26 + day)).toJSON().slice(0, 10);
const boards = Array.from({ length: 3 * 365 }, (_, day) => boardOf(challengeOn(dateOf(day))));

Deno.test("the second version begins after 2026-12-25, and a board tells its version", () => {
  assertEquals(["2026-12-25", "2026-12-26"].map((date) => challengeOn(date).version), [1, 2]);
  for (const version of [1, 2]) {
    const challenge = { date: "2027-03-01", version };
    assertEquals(challengeOf(challenge.date, boardOf(challenge)), challenge);
  }
});

Deno.test("each day is upright, and shares no twist and no size with the day before", () => {
  boards.forEach(({ width, height, twists }, day) => {
    assert(height / width > 1.6 && height / width < 1.8, dateOf(day));
    assert(twists.length === 2 || twists.length === 3, dateOf(day));
    const before = boards[day - 1] ?? { twists: [] };
    assert(width !== before.width && !twists.some((name) => before.twists.includes(name)));
  });
  assertEquals(new Set(boards.map(({ seed }) => seed)).size, boards.length);
});

Deno.test("any 23 days bring every twist but Peaceful", () => {
  const wanted = new Set(TWISTS.slice(0, 24).filter((name) => name !== "peaceful"));
  for (let day = 0; day + 23 <= boards.length; day++) {
    assertEquals(new Set(boards.slice(day, day + 23).flatMap(({ twists }) => twists)), wanted);
  }
});

Deno.test("every day's blend is one that the rules take, and can be lost", () => {
  boards.forEach((setup, day) => {
    const game = createEngine(setup);
    // Where the edges join, a snake must grow before it can crash.
    if (setup.twists.includes("wrap")) playModel(game, day, { moves: 150 });
    for (let move = 0; game.status === "playing" && move < 20_000; move++) {
      game.steer(0, "RDLU"[(Math.imul(move, move * 2654435761 + day) >>> 20) % 4]);
      game.step();
    }
    assertEquals(game.status, "lost", dateOf(day));
  });
});

Deno.test("no other board passes for a day's", () => {
  const date = "2027-03-01";
  const real = boardOf(challengeOn(date));
  assert(isDealtOn(date, real) && isDealtOn(date, boardOf({ date, version: 1 })));
  const changes = [
    { seed: real.seed + 1 },
    { speed: "slow" },
    { height: real.height + 1 },
    { twists: real.twists.slice(1) },
    { maze: "lanes" },
    { layout: { food: [] } },
  ];
  for (const change of changes) assert(!isDealtOn(date, { ...real, ...change }));
  assert(!isDealtOn("2027-03-02", real));
  assert(!isDealtOn("2026-12-25", boardOf({ date: "2026-12-25", version: 2 })));
});

Deno.test("a date keeps its second challenge, and its targets", () => {
  const text = Deno.readTextFileSync(new URL("../fixtures/dailies_v2.jsonl", import.meta.url));
  for (const { date, setup, targets } of text.trim().split("\n").map((line) => JSON.parse(line))) {
    assertEquals(boardOf({ date, version: 2 }), setup);
    if (targets) assertEquals(setTargets(setup), targets, date);
  }
});

Deno.test("targets rise even on a board where the model can hardly score", () => {
  const { setup } = createEngine({ mode: "classic", seed: 1, width: 2, height: 1 });
  assertEquals(setTargets(setup), [4, 7, 12]);
});
