import type { Rules } from "../state/rules.ts";
import { chase } from "./chase.ts";
import { classic } from "./classic.ts";
import { duel } from "./duel.ts";

export const RULES = { classic, chase, duel } satisfies Record<string, Rules>;
export type Mode = keyof typeof RULES;
export const MODES = Object.keys(RULES) as readonly Mode[];
