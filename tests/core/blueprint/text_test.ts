import fc from "fast-check";
import { LevelError } from "../../../core/blueprint/error.ts";
import { BLANK } from "../../../core/blueprint/level.ts";
import { readLevel } from "../../../core/blueprint/read.ts";
import { sketchOf } from "../../../core/game/sketch.ts";
import { createLevel, formatLevel, LEVELS, parseLevel } from "../../../core/levels/mod.ts";
import { assert, assertEquals, assertStringIncludes, assertThrows } from "../../assert.ts";
import { drafts, SAMPLER } from "./support.ts";

const eachRow = (change) => SAMPLER.replace(/^[^ \n]{9}$/gm, change);

Deno.test("a text gives its level, and is written back as it was", () => {
  const { board, ...header } = parseLevel(SAMPLER);
  assertEquals(header, {
    id: "",
    name: "Bits & <b>pieces</b>: 1",
    world: 0,
    hint: "Mind the #1 hedgehog.",
    speed: "slow",
    seed: 7,
    goal: { kind: "burrow", count: 4 },
    aims: [{ kind: "seconds", count: 30 }, { kind: "no", thing: "toadstool" }],
    twists: ["wrap", "night"],
    heading: null,
    grow: 2,
    monster: "slow",
  });
  assertEquals([board.length, board[7]], [8, "..*.@oo.."]);
  assertEquals(formatLevel({ ...header, board }), SAMPLER);
});

Deno.test("a pasted text gives the same level as a clean one", () => {
  const pastes = {
    "CRLF": SAMPLER.replaceAll("\n", "\r\n"),
    "CR": SAMPLER.replaceAll("\n", "\r"),
    "a byte order mark": `\ufeff${SAMPLER}`,
    "indented": SAMPLER.replace(/^/gm, "    "),
    "indented but for the first line": SAMPLER.replaceAll("\n", "\n\t\t"),
    "trailing spaces": SAMPLER.replaceAll("\n", " \t \n"),
    "tabs": SAMPLER.replaceAll(" ", "\t"),
    "non-breaking spaces": SAMPLER.replace(/^/gm, " ").replaceAll(" ", "\u00a0"),
    "spaces of no width": SAMPLER.replaceAll("\n", "\u200b\n"),
    "blank lines": `\n\n${SAMPLER.replaceAll("\n", "\n\n")}`,
    "no blank line": SAMPLER.replace("\n\n", "\n").trim(),
    "a fence": "```text\n" + SAMPLER + "```\n",
    "a fence of tildes": `~~~~\n${SAMPLER}~~~~`,
    "a fence in a message": "Try this:\n```\n" + SAMPLER + "```\nGood luck!",
    "a fence on the text's own lines": "```" + SAMPLER.trim() + "```",
    "only the closing fence": SAMPLER + "```",
    "capitals": SAMPLER.replace(/^\w+:|slow|burrow|wrap|no toadstool/gm, (it) => it.toUpperCase()),
    "spaces round the colon": SAMPLER.replace(/^(\w+): /gm, "$1 :"),
    "twists in another order": SAMPLER.replace("wrap, night", "night wrap"),
    "a key left empty": `id:\n${SAMPLER}`,
    "spaced cells": eachRow((row) => [...row].join(" ")),
    "a spreadsheet's cells": eachRow((row) => [...row].join("\t")),
    "a phone's ellipses": eachRow((row) => row.replaceAll("...", "…")),
  };
  for (const [name, text] of Object.entries(pastes)) {
    assert(text !== SAMPLER, name);
    assertEquals(parseLevel(text), parseLevel(SAMPLER), name);
  }
});

Deno.test("a plain row of the wrong length is made to fit, and ice is not taken for a fence", () => {
  const { board } = parseLevel("####\n.*.@.\n......\n.....\n.....");
  assertEquals(board, ["#####", ".*.@.", ".....", ".....", "....."]);
  assertEquals(parseLevel("~~~\n*.@\n~~~").board, ["~~~", "*.@", "~~~"]);
});

/** A text with its lines apart by " / ", the place of its fault, and some of the reason. */
const FAULTS = [
  ["name: Empty", "line 1", "no board"],
  ["nmae: x / @.* / ... / ...", "line 1", '"nmae"'],
  ["name: a / name: b / @.* / ... / ...", "line 2", "already given on line 1"],
  [`name: ${"n".repeat(41)} / @.* / ... / ...`, "line 1", "0 to 40"],
  ["speed: ludicrous / @.* / ... / ...", "line 1", '"ludicrous"'],
  ["goal: eat 1.5 / @.* / ... / ...", "line 1", '"1.5"'],
  ["goal: survive / @.* / ... / ...", "line 1", "seconds"],
  ["aims: all, all, all / @.* / ... / ...", "line 1", "0 to 2"],
  ["twists: ice / @.* / ... / ...", "line 1", "not drawn"],
  ["@.* / .?. / ...", "line 2, row 2, column 2", '"?" is not in the legend'],
  ["@.* / .🍎. / ...", "line 2, row 2, column 2", '"🍎"'],
  ["@..* / #  #. / ....", "line 2, row 2, column 2", "a space"],
  ["@..* / #.# / ....", "line 2, row 2, column 3", "3 cells, where others have 4"],
  ["@* / ..", "line 1, row 1, column 1", "at least 3 × 3"],
  [`@*${".".repeat(29)}`, "line 1, row 1, column 31", "at most 30 × 30"],
  [`@.*${" / ...".repeat(30)}`, "line 31, row 31, column 1", "at most 30 × 30"],
  [".".repeat(5_000_000), "line 1", "20000 characters"],
  ["name: x / ..* / ... / ...", "line 2", "no start"],
  ["@.* / ... / ..@", "line 3, row 3, column 3", "a head already"],
  ["@o* / ... / ..o", "line 3, row 3, column 3", "one line"],
  ["heading: right / @o* / ... / ...", "line 2, row 1, column 1", "neck"],
  ["@.* / .P. / ...", "line 2, row 2, column 2", "twin"],
  ["@.* / .H. / ...", "line 2, row 2, column 2", "no track"],
  ["@.. / .B. / a..", "line 2, row 2, column 2", "no key, b"],
  ["@.1 / ... / ..3", "line 3, row 3, column 3", "numbers must run"],
  ["@.1 / ... / ..*", "line 3, row 3, column 3", "mixed"],
  ["@.X / .x. / ...", "line 2, row 2, column 2", "no crate"],
  ["@#* / .## / ...", "line 1, row 1, column 3", "walled off"],
  ["@Aa / .## / ...", "line 1, row 1, column 3", "walled off"],
  ["@.. / ... / ...", "line 1", "no food"],
  ["goal: burrow / @.* / ... / ...", "line 1", "needs a burrow"],
  ["@.* / .U. / ...", "line 2, row 2, column 2", 'needs the goal "burrow"'],
  ["goal: eat 9 / @.* / ... / ...", "line 1", "9 cells"],
  ["goal: eat 2 / @.1 / ... / ...", "line 1", "the 1 that are numbered"],
  ["name: x / twists: wrap, closing / @.* / ... / ...", "line 2", '"closing"'],
  ["twists: mirror / @.* / .~. / ...", "line 1", '"ice"'],
  ["twists: mirror / @.# / .*. / ...", "line 2, row 1, column 3", "the twin starts here"],
  ["aims: golden / @.* / ... / ...", "line 1", "a golden food"],
  ["aims: no portal / @.* / ... / ...", "line 1", "portal"],
  ["aims: no food / @.* / ... / ...", "line 1", "together with the goal"],
  ["goal: survive 9 / aims: seconds 8 / @.. / ... / ...", "line 2", "together with the goal"],
];

Deno.test("a text that cannot be read or won is refused, with the place in words and as data", () => {
  for (const [text, place, reason] of FAULTS) {
    const error = assertThrows(() => parseLevel(text.replaceAll(" / ", "\n")), RangeError, reason);
    assertEquals(error.message, `${place}: ${error.reason}`);
    const [line, row, column] = place.match(/\d+/g).map(Number);
    assertEquals([error.line, error.cell], [line, row && [row - 1, column - 1]]);
  }
  assertThrows(() => parseLevel(null), RangeError, "text");
});

Deno.test("what a key, a gate, a mine, a portal or an edge leads to is not walled off", () => {
  const boards = ["@aA* / #### / ####", "@.G* / #### / ####", "@.m* / #### / ####"];
  for (const text of [...boards, "@P#P* / ##### / #####", "twists: wrap / @#* / ### / ###"]) {
    assertStringIncludes(formatLevel(parseLevel(text.replaceAll(" / ", "\n"))), "*");
  }
});

Deno.test("a level put together in code is checked as a text is", () => {
  assertThrows(() => createLevel({ ...BLANK, board: ["..*", "...", "..."] }), RangeError, "start");
});

Deno.test("each of the Journey's levels passes the checks, and survives being written", () => {
  for (const level of LEVELS) assertEquals(parseLevel(formatLevel(level)), level, level.id);
});

Deno.test("any draft survives being written, and can be sketched", () => {
  fc.assert(fc.property(drafts(), (draft) => {
    assertEquals(readLevel(formatLevel(draft)), draft);
    assertEquals(sketchOf(draft).world.board.size, draft.board.join("").length);
  }));
});

Deno.test("a damaged text gives a level that opens, or a fault with a place", () => {
  const edit = fc.tuple(fc.nat(SAMPLER.length), fc.nat(3), fc.string({ maxLength: 2 }));
  const damaged = fc.array(edit, { maxLength: 3 }).map((edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), SAMPLER)
  );
  const texts = fc.oneof(
    damaged,
    damaged,
    fc.string({ unit: "binary" }),
    drafts().map(formatLevel),
  );
  fc.assert(
    fc.property(texts, (text) => {
      let level;
      try {
        level = parseLevel(text);
      } catch (error) {
        return assert(error instanceof LevelError && error.line >= 1, error.stack);
      }
      assertEquals(parseLevel(formatLevel(level)), level);
      createLevel(level).step();
    }),
    { numRuns: 600 },
  );
});
