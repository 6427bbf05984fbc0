import { checkOneOf, checkWhole } from "../../core/base/check.ts";
import type { Setup } from "../../core/game/options.ts";
import { MAX_SIDE } from "../../core/game/record_limits.ts";
import { checkSetup } from "../../core/game/setup.ts";
import { MODES } from "../../core/rules/catalog.ts";
import { DEFAULT_SETTINGS } from "../data/defaults.ts";
import { type GameContext, type Rival, RIVALS, type Settings } from "../data/types.ts";
import { parametersOf } from "../platform/query.ts";
import { opponentOf, type Plan, planFor } from "./plan.ts";

/** A link with a seed is the same game for everyone, so it ignores the player's settings. */
const SHARED: Settings = { ...DEFAULT_SETTINGS, duel: "friend" };
const OPTIONS = ["seed", "width", "height", "speed", "players", "twists"] as const;

export interface Asked {
  plan: Plan;
  /** Whether a saved game is one that this address could have started. */
  matches(setup: Setup, context: GameContext): boolean;
}

/** The game that a query asks for, if any. A bad value throws an error that names it. */
export function readQuery(query: string, settings: Settings): Asked | undefined {
  const parameters = parametersOf(query);
  const read = (name: string) => parameters.get(name)?.toLowerCase();
  const named = OPTIONS.filter((name) => read(name) || (name === "twists" && read(name) === ""));
  if (!read("mode") && !read("rival") && named.length === 0) return;
  // Options with no mode belong to the game that has them, and otherwise to Classic.
  const implied = read("rival") || Number(read("players")) > 1 ? "duel" : "classic";
  const mode = checkOneOf("mode", read("mode") || implied, MODES);
  const given = Object.fromEntries(named.map((name) => [name, parse(name, read(name)!)]));

  const base = "seed" in given ? SHARED : settings;
  const rival = read("rival") && checkOneOf("rival", read("rival"), [...RIVALS, "auto"] as const);
  const plan = planFor(mode, { ...base, ...companyFor(base, given.players, rival || undefined) });
  Object.assign(plan.options, given);
  plan.turns = !("width" in given || "height" in given);
  const setup = checkSetup({ seed: 0, ...plan.options });
  for (const side of ["width", "height"] as const) checkWhole(side, setup[side], 1, MAX_SIDE);

  return {
    plan,
    matches: (saved, context) =>
      saved.mode === mode && !saved.layout && !saved.level && !context.daily && !context.ghost &&
      context.rival === plan.rival && String(context.seats) === String(plan.seats) &&
      named.every((name) => String(saved[name]) === String(setup[name])),
  };
}

/** The settings for the snakes that an address asks for. One rival's level goes for all of them. */
function companyFor(
  settings: Settings,
  players: unknown,
  rival?: Rival | "auto",
): Partial<Settings> {
  if (!rival && players === undefined) return settings.duel === "auto" ? { duel: "friend" } : {};
  if (rival === "auto" && players === undefined) return {};
  const duel = players === 1
    ? "alone"
    : rival === "auto"
    ? opponentOf(settings)
    : rival ?? "friend";
  const other = duel === "friend" || duel === "alone" ? "person" : duel;
  return { duel, party: players === 3 || players === 4 ? Array(players - 1).fill(other) : [] };
}

/** Anything that is not a plain number stays text, so that the error shows what was typed. */
function parse(name: string, text: string): unknown {
  if (name === "twists") return text.split(/[\s,]+/).filter(Boolean);
  return /^-?\d+$/.test(text) ? Number(text) : text;
}
