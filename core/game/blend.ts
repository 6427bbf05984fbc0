import { RULES } from "../rules/mod.ts";
import type { Twist } from "../state/rules.ts";
import type { Engine } from "./engine.ts";
import { laidOut } from "./layout_rules.ts";
import { openGame } from "./open.ts";
import type { Setup } from "./options.ts";

/** Opens any game, given the rules of the twists that its setup names. */
export function openBlend(setup: Setup, twists: readonly Twist[], version: number): Engine {
  const all = setup.layout ? [...twists, laidOut(setup.layout)] : twists;
  const rules = all.reduce((base, twist) => ({ ...base, ...twist(base) }), RULES[setup.mode]);
  return openGame(setup, rules, version);
}
