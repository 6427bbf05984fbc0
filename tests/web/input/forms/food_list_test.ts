import fc from "fast-check";
import { createEngine } from "../../../../core/game/create.ts";
import { decodeRecord, encodeRecord } from "../../../../core/game/record_text.ts";
import { OwnBoardError, parseOwnBoard } from "../../../../web/input/forms/food_list.ts";
import { assert, assertEquals, assertThrows } from "../../../assert.ts";

const parse = (food, width = "3", height = "2") => parseOwnBoard({ width, height, food });

Deno.test("every way of writing the same two foods", () => {
  const forms = [
    "[[1,2],[0,1]]",
    "food = [[1, 2], [0, 1]];",
    '{"food": [[1, 2], [0, 1]]}',
    "[\n  [\n    1,\n    2\n  ],\n  [\n    0,\n    1\n  ],\n]",
    '[["1","2"],["0","1"]]',
    "“[[1,2],[0,1]]”",
    "{{1,2},{0,1}}",
    "[1 2; 0 1]",
    "(1, 2) (0, 1)",
    "(1;2)(0;1)",
    "(1, 2) and (0, 1).",
    "[(1, 2), (0, 1)]",
    "（１，２）（０，１）",
    "1,2\n0,1",
    "\uFEFF1 2\r\n\r\n0\u00a01\r\n",
    "1\t2\r0\t1",
    "1;2\n;\n0;1",
    "1,2,,\n0,1,,",
    "1.0, 2.0\n0.0, 1.0",
    '"1","2"\n"0","1"',
    '"1,2","0,1"',
    "1.0e+00 2.0e+00\n0E+00 1E+00",
    "```csv\n1,2\n0,1\n```",
    "#,row,col\n1,1,2\n2,0,1",
    "1,2; 0,1;",
    "1,2 0,1",
    "1, 2  0, 1",
    "1 2, 0 1",
    "1,2, 0,1",
    "- 1, 2\n- 0, 1",
    "1. (1, 2)\n2. (0, 1)",
    "# breakfast\n1,2\n// lunch\n0,1",
    "row,column\n1,2\n0,1",
    "row,column\n1,2\nrow,column\n0,1",
    "Column\tRow\n2\t1\n1\t0",
    'sep=;\n"col";"row"\n2;1\n1;0',
    "x y\n2 1\n1 0",
    "# x, y\n2,1\n1,0",
    "y,x\n1,2\n0,1",
    "Food (x, y):\n(2, 1) (1, 0)",
    "Level 3\n\nfood_row,food_col\n1,2\n0,1",
    ",row,col\n0,1,2\n1,0,1",
    'name,col,row\n"apple, red",2,1\npear,1,0',
    'name,col,row\n"apple\nred",2,1\npear,1,0',
    "| col | row |\n| --- | --- |\n| 2 | 1 |\n| 1 | 0 |",
    '[{"row":1,"col":2},{"column":1,"row":0}]',
    '[\n {\n  "x": 2,\n  "y": 1\n },\n {\n  "x": 1,\n  "y": 0\n }\n]',
    "row 1, column 2\nx=1 y=0",
  ];
  const expected = { width: 3, height: 2, food: [[1, 2], [0, 1]] };
  for (const form of forms) assertEquals([form, parse(form)], [form, expected]);
});

Deno.test("no list means random food, an empty list means none, and a cell may repeat", () => {
  assertEquals([parse(" \n").food, parse("[ ]").food], [null, []]);
  assertEquals(parse("-0,1\n0,1").food, [[0, 1], [0, 1]]);
});

Deno.test("anything ambiguous or off the board is refused by name", () => {
  const cases = [
    ["[[1,2],[2,1]]", "Entry 2 (“[2,1]”) is off the board: rows are 0 to 1 and columns 0 to 2."],
    ["0,3", "Entry 1 (“0,3”) is off the board"],
    ["0,1\n−1,0", "Entry 2 (“-1,0”) is off the board"],
    ["x,y\n1,2", "Entry 1 (“1,2”) is off the board"],
    ["1,2,0,1", "Entry 1 (“1,2,0,1”) must be two numbers"],
    ["1;2;0;1", "Entry 1 (“1;2;0;1”) must be two numbers"],
    ["1,2; 0; 1,1", "Entry 2 (“0”) must be two numbers"],
    ["1\n2", "Entry 1 (“1”)"],
    ["(1,2) (0,1,1)", "Entry 2 (“(0,1,1)”)"],
    ["[[1,2],[]]", "Entry 2 (“[]”)"],
    ["[[1,2],[0,1", "brackets do not match"],
    ["#N/A,2\n0,1", "“#N/A” is not a whole number"],
    ["1.5e+00, 2", "“1.5e+00” is not a whole number"],
    ["1.5, 2", "“1.5” is not a whole number"],
    ["1.000, 2", "“1.000” is not a whole number"],
    ["0x1, 1e0", "“0x1” is not a whole number"],
    ["row;col\n1,0;1,0", "Entry 1 (“1,0;1,0”)"],
    ["a,b\n1,2", "“a” is not a whole number"],
    ["x,x\n1,2", "Entry 1 (“x,x”)"],
    ["1,2\nx,y\n0,1", "Entry 2 (“x,y”)"],
    ["1,2\n# now x, y\n0,1", "Entry 2"],
    ["row\t1\t0\ncol\t2\t1", "Entry 1 (“row 1 0”)"],
    ["x 1 0\ny 0 1", "Entry 1"],
    ["row,col\n0,1,2", "Entry 1 (“0,1,2”)"],
    ["n,row,col\n1,,2", "Entry 1 (“1,,2”)"],
    ["row,col", "“row,col” has no pair"],
    ["0,0\n".repeat(10_001), "the limit is 10000"],
    ["(".repeat(500_001), "too long"],
  ];
  for (const [text, cause] of cases) {
    assertEquals(assertThrows(() => parse(text), OwnBoardError, cause).field, "food");
  }
});

Deno.test("each side is a whole number from 1 to 100", () => {
  assertEquals(parse("", " 100 ", "１"), { width: 100, height: 1, food: null });
  for (const side of ["", "0", "101", "-3", "2.5", "1e1", "0x10", "3x2", "ten"]) {
    assertEquals(assertThrows(() => parse("", side), OwnBoardError, side).field, "width");
    assertEquals(assertThrows(() => parse("", "3", side), OwnBoardError, side).field, "height");
  }
});

Deno.test("the longest list that the form takes fits in a record", () => {
  const { food, ...size } = parse("99,99\n".repeat(10_000), "100", "100");
  const layout = { food: food.map((cell) => ({ cell })) };
  const game = createEngine({ mode: "classic", seed: 1, ...size, layout });
  assertEquals(decodeRecord(encodeRecord(game.record())).setup.layout.food.length, 10_000);
});

Deno.test("fuzz: text is refused, or every number in it is used, in order", () => {
  const piece = fc.constantFrom("0", "1", "1,2", "0 1", ...',; \t\n[]()"|');
  let read = 0;
  const property = fc.property(fc.array(piece, { minLength: 1 }), (pieces) => {
    const text = pieces.join("");
    let food;
    try {
      food = parse(text, "100", "100").food ?? [];
    } catch (error) {
      return assert(error instanceof OwnBoardError);
    }
    if (food.length > 0) read++;
    assertEquals(food.flat(), (text.match(/\d+/g) ?? []).map(Number));
  });
  fc.assert(property, { seed: 4, numRuns: 5000 });
  assert(read > 200);
});

Deno.test("a line of totals is no food", () => {
  const lists = [
    "name,row,col\napple,1,2\npear,0,1\nTotal,1,3",
    'n;row;col\n1;1;2\n2;0;1\n"Grand total:";1;3\nAverage;0,5;1,5',
    "row\tcol\tnote\n1\t2\t\n0\t1\t\n1\t3\tSUM",
    "| n | row | col |\n| 1 | 1 | 2 |\n| 2 | 0 | 1 |\n| **Total** | 1 | 3 |",
    "1,2\n0,1\nTotal: 2 foods",
  ];
  for (const list of lists) {
    assertEquals([list, parse(list, "9", "9").food], [list, [[1, 2], [0, 1]]]);
  }
});

Deno.test("sums under a name that is not known are refused, but a food may happen to be one", () => {
  for (const name of ["Yhteensä", ""]) {
    const list = `n,row,col\n1,1,2\n2,0,1\n${name},1,3`;
    assertThrows(() => parse(list, "9", "9"), OwnBoardError, "total");
  }
  for (const list of ["n,row,col\n1,1,2\n2,0,1\n3,1,3", "1,2\n0,1\n1,3"]) {
    assertEquals(parse(list, "9", "9").food.length, 3);
  }
});

Deno.test("a whole example, in any field, fills the form", () => {
  const examples = [
    "width = 3, height = 2, food = [[1,2],[0,1]]",
    "Given width = 3, height = 2, and food = [[1,2],[0,1]].",
    "Input: Height: 2\r\nWidth: 3\r\nFood:\r\n1,2\r\n0,1",
    "food = [[1,2],[0,1]], width = 3, height = 2",
    "int width = 3;\nint height = 2;\nint[][] food = {{1,2},{0,1}};",
    "const width = 3, height = 2, food = [[1,2],[0,1]];",
    '{ "width": 3, "height": 2, "food": [[1, 2], [0, 1]] }',
    "SnakeGame snakeGame = new SnakeGame(3, 2, [[1, 2], [0, 1]]);",
    '[[3, 2, [[1, 2], [0, 1]]], ["R"], ["D"]]',
  ];
  const expected = { width: 3, height: 2, food: [[1, 2], [0, 1]] };
  for (const example of examples) {
    assertEquals([example, parse(example, "", "9")], [example, expected]);
    assertEquals([example, parse("", example, "")], [example, expected]);
  }
  assertThrows(() => parse("width = 3.5, height = 2, food = []"), OwnBoardError, "“3.5”");
  assertThrows(() => parse("width = 3, width = 4, food = [[0,1]]"), OwnBoardError);
});

Deno.test("a missing bracket is quoted where it is missing", () => {
  const rest = ",[0,0]".repeat(9);
  const cases = [
    [`[[1,2],[0,1${rest}]`, "“[0,1”"],
    [`[[1,2],0,1]${rest}]`, "“0,1]”"],
    [`[[1,2,[0,1]${rest}]`, "“[[1,2”"],
    ["(1, 2) (0, 1\n(1, 1)", "“(0, 1”"],
    [`[[1,2]${rest},[1,1]`, "[1,1]”"],
    [`[1,2]${rest}]`, "“[1,2]"],
  ];
  for (const [list, place] of cases) assertThrows(() => parse(list), OwnBoardError, place);
});
