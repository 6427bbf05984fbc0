import { createEngine } from "../../core/game/create.ts";
import { dailyOptions, streak } from "../../core/game/daily.ts";
import { assert, assertEquals, assertThrows } from "../assert.ts";

Deno.test("every date of a leap year has its own playable game with two or three twists", () => {
  const seeds = new Set();
  const blends = new Set();
  for (let day = 1; day <= 366; day++) {
    const date = new Date(Date.UTC(2028, 0, day)).toJSON().slice(0, 10);
    const { mode, width, height, speed, seed, twists } = createEngine(dailyOptions(date)).setup;
    assertEquals([mode, width, height, speed], ["classic", 16, 16, "normal"]);
    assert(twists.length === 2 || twists.length === 3);
    seeds.add(seed);
    blends.add(twists.join());
  }
  assertEquals([seeds.size, blends.size], [366, 15 + 20]);
});

Deno.test("a date that does not exist, or is spelled another way, is refused by name", () => {
  for (const date of ["2027-02-29", "2026-04-31", "2026-1-5", "1/5/2026", "2026-01", undefined]) {
    assertThrows(() => dailyOptions(date), RangeError, `${date}`);
  }
});

for (
  const [name, played, today, current, longest] of [
    ["nothing played", "", "2026-05-01", 0, 0],
    ["a month's end", "2026-04-29 2026-04-30 2026-05-01", "2026-05-01", 3, 3],
    ["a year's end", "2026-12-31 2027-01-01", "2027-01-01", 2, 2],
    ["a short February", "2027-02-28 2027-03-01", "2027-03-01", 2, 2],
    ["a leap day played", "2028-02-28 2028-02-29 2028-03-01", "2028-03-01", 3, 3],
    ["a leap day missed", "2028-02-28 2028-03-01", "2028-03-01", 1, 1],
    ["today still to play", "2026-05-01 2026-05-02", "2026-05-03", 2, 2],
    ["yesterday missed", "2026-05-01 2026-05-02", "2026-05-04", 0, 2],
    ["repeats in any order", "2026-05-09 2026-05-02 2026-05-01 2026-05-02", "2026-05-09", 1, 2],
    ["tomorrow played before flying west", "2026-05-01 2026-05-02 2026-05-03", "2026-05-02", 3, 3],
    ["only tomorrow played", "2026-05-03", "2026-05-02", 1, 1],
    ["a clock that was a year fast", "2026-05-01 2026-05-02 2027-05-02", "2026-05-02", 2, 2],
  ]
) {
  Deno.test(`streak: ${name}`, () => {
    assertEquals(streak(played.match(/\S+/g) ?? [], today), { current, longest });
  });
}
