import fc from "fast-check";
import { Drawing } from "../../../core/blueprint/drawing.ts";
import { formatLevel } from "../../../core/blueprint/format.ts";
import { BLANK, LEGEND } from "../../../core/blueprint/level.ts";
import { readLevel } from "../../../core/blueprint/read.ts";
import { sketchOf } from "../../../core/game/sketch.ts";
import { createLevel } from "../../../core/levels/mod.ts";
import { cellsBetween, draw, resize } from "../../../web/screens/editor/draw.ts";
import { faultOf } from "../../../web/screens/editor/fault.ts";
import { TOOL_NAMES, toolsIn } from "../../../web/screens/editor/tools.ts";
import { assert, assertEquals } from "../../assert.ts";

const levelOf = (board) => ({ ...BLANK, board: board.split(" ") });

/** A stroke through corners such as "00 02", each a row and a column. */
function stroke(level, tool, corners) {
  const cells = corners.split(" ").map(([row, column]) => [+row, +column]);
  const path = cells.flatMap((cell, n) => n ? cellsBetween(cells[n - 1], cell) : [cell]);
  return draw(level, tool, path);
}

Deno.test("what each stroke does", () => {
  const cases = [
    ["a wall has no gap at a corner", "... ... ...", "wall", "00 22", "##. .## ..#"],
    ["a drag from a wall goes on with it", "#.. ... ...", "wall", "00 02", "### ... ..."],
    ["a tap takes the same thing away", "##. ... ...", "wall", "00", ".#. ... ..."],
    ["a drag carries a single thing", "... ... ...", "monster", "00 02", "..M ... ..."],
    ["arrows point along the drag", "... ... ...", "arrow", "00 02 22", ">>v ..v ..v"],
    ["a tap turns an arrow", "^.. ... ...", "arrow", "00", ">.. ... ..."],
    ["so do tracks", "... ... ...", "track", "01 21", ".|. .|. .|."],
    ["food lies on ice and on a shape", "~:# ... ...", "food", "00 02", "%;* ... ..."],
    ["ice slides under food", "*%; ... ...", "ice", "00 02", "%%~ ... ..."],
    ["a tap takes only its own layer", "%.. ... ...", "food", "00", "~.. ... ..."],
    ["numbers fill the first gap", "13. ... ...", "number", "22", "13. ... ..2"],
    ["portals come in pairs", "PPQ ... ...", "portal", "22", "PPQ ... ..Q"],
    ["there is no fourth pair", "PPQ QRR ...", "portal", "22", "PPQ QRR ..."],
    ["a chest fits the latest key", "ab. ... ...", "chest", "22", "ab. ... ..B"],
    ["the snake follows the finger", "@o. ... ...", "snake", "20 22 12", "... ..@ ooo"],
    ["and backs up with it", "... ... ...", "snake", "00 02 01", "o@. ... ..."],
    ["it ends where it would touch itself", "... ... ...", "snake", "00 01 11 10", ".o. @o. ..."],
    ["a cut snake loses its tail", "@oo ..o ...", "wall", "02", "@o# ... ..."],
    ["and goes with its head", "@oo ... ...", "eraser", "00", "... ... ..."],
  ];
  for (const [name, before, tool, corners, after] of cases) {
    assertEquals(stroke(levelOf(before), tool, corners).board.join(" "), after, name);
  }
});

Deno.test("a tap turns the head, but never into its neck", () => {
  let level = levelOf("... .@. .o.");
  const headings = [1, 2, 3].map(() => (level = stroke(level, "snake", "11")).heading);
  assertEquals(headings, ["R", "L", "U"]);
});

Deno.test("the goal follows what is drawn, until it is chosen", () => {
  const home = stroke(levelOf("@*. ... ..."), "burrow", "22");
  assertEquals(home.goal, { kind: "burrow", count: 1 });
  assertEquals(stroke(home, "food", "10").goal, { kind: "burrow", count: 2 });
  const chosen = { ...home, goal: { kind: "burrow", count: 5 } };
  assertEquals(stroke(chosen, "food", "10").goal, chosen.goal);
  assertEquals(stroke(home, "eraser", "22").goal, BLANK.goal);
  const survive = { ...levelOf("@*. ... ..."), goal: { kind: "survive", count: 9 } };
  assertEquals(stroke(survive, "wall", "22").goal, survive.goal);
  assertEquals(resize(resize(levelOf("@*.. .... ...#"), 3, 4), 4, 3).board, [
    "@*..",
    "....",
    "....",
  ]);
});

Deno.test("every character of the legend has a tool", () => {
  const characters = [...Object.values(LEGEND).join("")];
  assertEquals(characters.filter((character) => toolsIn(character).length === 0), []);
});

Deno.test("fuzz: any scribble can be stored and painted, and is played or told its fault", () => {
  const corners = fc.array(fc.tuple(fc.nat(5), fc.nat(4)), { minLength: 1, maxLength: 3 })
    .map((cells) => cells.map((cell) => cell.join("")).join(" "));
  const strokes = fc.array(fc.tuple(fc.constantFrom(...TOOL_NAMES, "snake"), corners));
  let playable = 0;
  const property = fc.property(strokes, (strokes) => {
    const level = strokes.reduce(
      (level, [tool, corners]) => stroke(level, tool, corners),
      levelOf("..*.. ..... ..... ..@.. ..o.. ....."),
    );
    assertEquals(readLevel(formatLevel(level)), level);
    assertEquals(new Drawing(level).snake().strays, []);
    assertEquals(sketchOf(level).setup.width, 5);
    if (faultOf(level)) return;
    createLevel(level).advance(3000);
    playable++;
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  assert(playable > 50 && playable < 450);
});
