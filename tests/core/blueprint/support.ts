import fc from "fast-check";
import { AVOIDABLE, HEADER_TWISTS, LEGEND, MONSTER_PACES } from "../../../core/blueprint/level.ts";
import { createLevel, parseLevel } from "../../../core/levels/mod.ts";
import { SPEEDS } from "../../../core/state/clock.ts";

/** Starts a level whose lines are given apart by " / ". */
export const begin = (text, speed?) => createLevel(parseLevel(text.replaceAll(" / ", "\n")), speed);

/** Something of everything that can be drawn with the goal of a burrow. */
export const SAMPLER = `name: Bits & <b>pieces</b>: 1
speed: slow
goal: burrow 4
aims: seconds 30, no toadstool
twists: wrap, night
grow: 2
monster: slow
seed: 7
hint: Mind the #1 hedgehog.

M..#U#...
.P.....m.
.-H-..!..
#g#..a#G#
.~%~..A..
.x.X..$..
.>..S..P.
..*.@oo..
`;

const count = fc.integer({ min: 0, max: 40 });
const words = fc.string({ unit: "grapheme", maxLength: 8 })
  .map((text) => text.replace(/[\s\p{Cc}\u200b]+/gu, " ").trim());

/** Any level that the editor could hold. Its cells are drawn from `characters`. */
export function drafts(characters = Object.values(LEGEND).join("")) {
  const board = fc.integer({ min: 3, max: 8 }).chain((width) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...characters), minLength: width, maxLength: width }),
      { minLength: 3, maxLength: 8 },
    )
  );
  const plain = (fields) => fc.record(fields, { noNullPrototype: true });
  return plain({
    id: words,
    name: words,
    world: count,
    hint: words,
    speed: fc.constantFrom(...SPEEDS),
    seed: fc.nat(),
    goal: fc.oneof(
      plain({ kind: fc.constantFrom("eat", "burrow"), count }),
      plain({ kind: fc.constantFrom("order", "fill"), count: fc.constant(0) }),
      plain({ kind: fc.constant("survive"), count: count.map((seconds) => seconds + 1) }),
    ),
    aims: fc.array(
      fc.oneof(
        plain({ kind: fc.constantFrom("seconds", "moves", "turns", "score"), count }),
        plain({ kind: fc.constantFrom("all", "golden") }),
        plain({ kind: fc.constant("no"), thing: fc.constantFrom(...AVOIDABLE) }),
      ),
      { maxLength: 2 },
    ),
    twists: fc.subarray([...HEADER_TWISTS], { maxLength: 3 }),
    heading: fc.constantFrom(null, "U", "R", "D", "L"),
    grow: fc.nat(5),
    monster: fc.constantFrom(...MONSTER_PACES),
    board,
  });
}
