import type { Rules } from "../state/rules.ts";
import { collide } from "./collide.ts";
import { judge } from "./judge.ts";
import { eat, move } from "./move.ts";
import { plan } from "./plan.ts";

/**
 * The stages that every game starts from. None is left out, so that all rules have one shape, which
 * keeps the engine as fast after it has played another game.
 */
export const STAGES = {
  shapeBoard() {},
  placeFood() {},
  placeMovers() {},
  heed() {},
  plan,
  collide,
  move,
  eat,
  after() {},
  judge,
} satisfies Partial<Rules>;
