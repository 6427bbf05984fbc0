import { checkOptions } from "../../../core/game/options.ts";
import { DEFAULT_SETTINGS } from "../../../web/data/defaults.ts";
import { seatsOf } from "../../../web/data/scoring.ts";
import { readQuery } from "../../../web/play/address.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../../assert.ts";

const SETTINGS = {
  ...DEFAULT_SETTINGS,
  board: "large",
  speed: "fast",
  twists: ["wrap"],
  duel: "auto",
};
const read = (query, settings) => readQuery(query, { ...SETTINGS, ...settings });

Deno.test("a query with no mode asks for nothing", () => {
  for (const query of ["", "?", "?utm_source=x", "?mode=", "?%"]) {
    assertEquals(read(query), undefined);
  }
});

Deno.test("what a query leaves out comes from the settings, unless it has a seed", () => {
  const usual = {
    mode: "classic",
    width: 16,
    height: 28,
    speed: "fast",
    players: 1,
    maze: undefined,
  };
  assertEquals(read("?mode=classic").plan.options, { ...usual, twists: ["wrap"] });
  assertEquals(read("?mode=classic&twists=&speed=").plan.options, { ...usual, twists: [] });
  assertEquals(
    read("?mode=classic&seed=0").plan.options,
    { ...usual, seed: 0, width: 12, height: 20, speed: "normal", twists: [] },
  );
});

Deno.test("settings that a game does not offer are not forced on it", () => {
  const { speed, twists } = read("?mode=chase", { speed: "step" }).plan.options;
  assertEquals([speed, twists], ["slow", []]);
});

Deno.test("case, spaces and unknown parameters do no harm", () => {
  const { options } = read("?fbclid=1&mode=%20Duel&speed=SLOW&twists=maze,+Rush,").plan;
  assertEquals([options.mode, options.speed, options.twists], ["duel", "slow", ["maze", "rush"]]);
});

Deno.test("a board is turned to suit the screen only if no size is given", () => {
  const turns = ["", "&width=9", "&height=9"].map((size) =>
    read(`?mode=classic${size}`).plan.turns
  );
  assertEquals(turns, [true, false, false]);
});

Deno.test("who plays a Duel of three or four, and on what board", () => {
  const party = ["hard", "person"];
  const cases = [
    ["players=3", {}, "person,person,person 26x20"],
    ["players=4&rival=easy", { party }, "person,easy,easy,easy 28x22"],
    ["players=3&rival=auto", { duel: "hard" }, "person,hard,hard 26x20"],
    ["players=4&width=12&height=12", {}, "person,person,person,person 12x12"],
    ["mode=duel", { party }, "person,hard,person 26x20"],
    ["rival=auto", { party }, "person,hard,person 26x20"],
    ["rival=easy", { party }, "person,easy 24x18"],
    ["players=2", { party }, "person,person 24x18"],
    ["mode=duel&seed=1", { party }, "person,person 24x18"],
  ];
  for (const [query, settings, expected] of cases) {
    const { plan } = read(`?${query}`, settings);
    const { players, width, height } = plan.options;
    assertEquals(`${seatsOf(plan, players)} ${width}x${height}`, expected, query);
  }
  const { plan, matches } = read("?players=3&rival=easy");
  const setup = checkOptions({ ...plan.options, seed: 1 });
  const saves = [plan.seats, ["person", "easy", "hard"]].map((seats) => ({ id: "a", seats }));
  assertEquals(saves.map((context) => matches(setup, context)), [true, false]);
});

Deno.test("who plays a Duel", () => {
  const cases = [
    ["", "auto", [2, undefined]],
    ["", "hard", [2, "hard"]],
    ["", "alone", [1, undefined]],
    ["&players=2", "hard", [2, undefined]],
    ["&players=1", "hard", [1, undefined]],
    ["&seed=1", "hard", [2, undefined]],
    ["&rival=easy", "alone", [2, "easy"]],
    ["&rival=auto", "hard", [2, "hard"]],
    ["&rival=easy&players=1", "auto", [1, undefined]],
  ];
  for (const [query, duel, expected] of cases) {
    const { options, rival } = read(`?mode=duel${query}`, { duel }).plan;
    assertEquals([options.players, rival], expected, `${query} with ${duel}`);
  }
});

Deno.test("a bad value is refused by name", () => {
  const cases = [
    ["pong", "mode", "pong"],
    ["classic&seed=1.5", "seed", "1.5"],
    ["classic&seed=4294967296", "seed", "4294967296"],
    ["classic&width=0", "width", "0"],
    ["classic&height=-3", "height", "-3"],
    ["classic&width=1e3", "width", "1e3"],
    ["classic&width=5000", "width", "5000"],
    ["classic&speed=warp", "speed", "warp"],
    ["classic&players=2", "players", "2"],
    ["classic&twists=wrap,fog", "twist", "fog"],
    ["chase&speed=step", "speed", "step"],
    ["chase&twists=wrap", "twists", "wrap"],
    ["duel&players=5", "players", "5"],
    ["duel&rival=cruel", "rival", "cruel"],
  ];
  for (const [query, name, value] of cases) {
    assertStringIncludes(assertThrows(() => read(`?mode=${query}`), Error, name).message, value);
  }
});

Deno.test("an address matches the saved games that it could have started", () => {
  const saved = checkOptions({ mode: "classic", seed: 5, twists: ["wrap", "rush"] });
  const matches = (query, context = {}) => read(`?mode=${query}`).matches(saved, context);
  for (const query of ["classic", "classic&seed=5", "classic&twists=rush,wrap"]) {
    assertEquals(matches(query), true, query);
  }
  for (const query of ["chase", "classic&seed=6", "classic&twists=", "classic&width=7"]) {
    assertEquals(matches(query), false, query);
  }
  assertEquals(matches("classic", { daily: "2026-01-01" }), false);
});

Deno.test("a seed survives what mail, chat and fingers do to an address", () => {
  const queries = [
    "?mode=duel&amp;seed=5",
    "?mode=duel&amp;amp;seed=5",
    "?mode=duel&amp%3Bseed=5",
    "?mode=duel&Seed=5",
    "?MODE=DUEL&SEED=5",
    "?mode=duel;seed=5",
    "?mode=duel?seed=5",
    "?mode=duel&%20seed%20=%205",
    "?mode=duel&seed=&seed=5",
    "?mode=duel&seed=5?utm_source=x",
    "?mode=duel&seed=5).",
    "?mode%3Dduel%26seed%3D5",
    "?seed=5&players=2",
    "?seed=5&rival=easy",
  ];
  for (const query of queries) {
    const { mode, seed } = read(query).plan.options;
    assertEquals([query, mode, seed], [query, "duel", 5]);
  }
  assertEquals(read("?seed=5").plan, read("?mode=classic&seed=5").plan);
});
