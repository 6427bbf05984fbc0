import { nearest } from "../../../web/input/nearest.ts";
import { assertEquals } from "../../assert.ts";

const SCREEN = `
  ......x
  ppppppp
  aa.bb.c
  dd....c
  ...ee..`.trim().split(/\s+/);

const names = [..."xpabcde"];
const boxes = names.map((name) => {
  const rows = SCREEN.filter((row) => row.includes(name));
  const top = SCREEN.findIndex((row) => row.includes(name));
  const [left, right] = [rows[0].indexOf(name), rows[0].lastIndexOf(name) + 1];
  return { left: left * 50, right: right * 50, top: top * 50, bottom: (top + rows.length) * 50 };
});

Deno.test("the focus goes to what is in line before what is off to one side", () => {
  const go = (name, way) => names[nearest(boxes[names.indexOf(name)], way, boxes)];
  const moves = "xDp pUx pDb aRb bRc cLb aDd dUa bDe eUb aUp eLd".split(" ");
  assertEquals(moves.map(([from, way]) => from + way + go(from, way)), moves);
  assertEquals([go("x", "U"), go("a", "L"), go("e", "D")], [undefined, undefined, undefined]);
});
