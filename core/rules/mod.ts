import type { Rules } from "../state/rules.ts";
import type { Mode } from "./catalog.ts";
import { chase } from "./chase.ts";
import { classic } from "./classic.ts";
import { duel } from "./duel.ts";

export const RULES: Record<Mode, Rules> = { classic, chase, duel };
