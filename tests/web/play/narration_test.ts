import { createEngine } from "../../../core/game/create.ts";
import { describePosition } from "../../../web/play/narration.ts";
import { assertEquals } from "../../assert.ts";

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
