import { createEngine } from "../../../core/game/create.ts";
import { describePosition } from "../../../web/play/narration.ts";
import { assertEquals, assertMatch } from "../../assert.ts";
import { stage } from "../../core/support/grounds.ts";

function describe(cells, food, twists = []) {
  const layout = { snakes: [{ cells }], food: food.map((cell) => ({ cell })) };
  const options = { mode: "classic", seed: 1, width: 4, height: 4, twists, layout };
  return describePosition(createEngine(options));
}

Deno.test("the narration says where the food is and what is beside the head", () => {
  assertEquals(
    describe([[3, 3], [3, 2]], [[1, 0]]),
    "Food 2 up, 3 left. Up clear, Right wall, Down wall, Left body. Score 0.",
  );
  assertEquals(
    describe([[1, 1], [1, 0], [0, 0], [0, 1]], [[1, 2]]),
    "Food 1 right. Up tail, Right food, Down clear, Left body. Score 0.",
  );
  assertEquals(
    describe([[0, 0]], [], ["wrap"]),
    "No food. Up clear, Right clear, Down clear, Left clear. Score 0.",
  );
});

function describeWith(twists, turns = 0, layout = undefined) {
  const game = createEngine({ mode: "classic", seed: 1, speed: "step", twists, layout });
  for (let turn = 0; turn < turns; turn++) game.step();
  return describePosition(game);
}

Deno.test("the narration tells what matters in each twist of the food", () => {
  const layout = { snakes: [{ cells: [[0, 2], [0, 1], [0, 0]] }] };
  assertMatch(describeWith(["flip", "feast"], 0, layout), /5 foods.*Tail 2 left/);
  assertMatch(describeWith(["flying"]), /lands \d+ down.* in 2 turns/);
  assertMatch(describeWith(["keys"]), /^(\w+) key \d.*\1 chest is \d/i);
  assertMatch(describeWith(["order"]), /Food 1, \d.*Then \d/);
  assertMatch(describeWith(["crates"]), /(?=.*Crate \d)(?=.*Mark \d)/);
  assertMatch(describeWith(["poison"]), /Toadstool \d/);
  assertMatch(describeWith(["powers"], 13), /pick-up \(29 turns\), \d/);
});

Deno.test("at night the narration points only at what is lit", () => {
  const layout = { food: [{ cell: [19, 0] }], portals: [[9, 9], [12, 9]] };
  assertMatch(describeWith(["portals"], 0, layout), /Portal.*Food/);
  assertMatch(describeWith(["portals", "night"], 0, layout), /^Food 19 down\. Up/);
});

Deno.test("the narration tells of the ground's pieces, and of their timers", () => {
  const cases = [
    [["arrows"], "A . ↓", /Downward arrow 2 right/],
    [["ice"], "A ~", /Right ice/],
    [["gates"], "A", /shut for 14 turns, 4 down/],
    [["patrol"], "A - h", /Hedgehog.*left.* 2 right/],
    [["mines"], "A . !", /5 turns.*2 right.*In the blast/],
    [["mirror"], "A . . . . . # .", /Twin 7 right, blocked if you go up or right or left/],
    [["peaceful"], "A * *", /Goal 2/],
  ];
  for (const [twists, picture, words] of cases) {
    assertMatch(describePosition(stage(twists, picture, { fuse: 5 })), words);
  }
});
