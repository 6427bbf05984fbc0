import type { Stages } from "../state/rules.ts";
import { collide } from "./collide.ts";
import { judge } from "./judge.ts";
import { eat, move } from "./move.ts";
import { plan } from "./plan.ts";

/** The stages that every game starts from. */
export const STAGES: Stages = { plan, collide, move, eat, after() {}, judge };
