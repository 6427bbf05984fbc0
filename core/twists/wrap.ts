import { tellPassages } from "../pieces/passage.ts";
import type { Twist } from "../state/rules.ts";

/** The edges join. */
export const wrap: Twist = (base) => ({
  shapeBoard(world, opening) {
    base.shapeBoard(world, opening);
    world.board.wraps = true;
  },
  move(world) {
    tellPassages(world, "edge");
    base.move(world);
  },
});
