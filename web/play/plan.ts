import type { GameOptions, Setup } from "../../core/game/options.ts";
import { duelBoard, GAMES, type Mode } from "../../core/rules/catalog.ts";
import { hasEffect } from "../../core/twists/catalog.ts";
import type { GameContext, Occupant, Settings } from "../data/types.ts";
import { misfits } from "./orientation.ts";

/** What was asked for. Each game played from it, the first and every "again", follows it. */
export interface Plan
  extends Pick<GameContext, "rival" | "seats" | "daily" | "practice" | "ghost" | "level"> {
  /** With no seed, each game draws its own. */
  options: Omit<GameOptions, "seed"> & { seed?: number };
  /** Whether the board may be turned to suit the screen. */
  turns?: boolean;
  /** Whether the autopilot plays. */
  watch?: boolean;
  /** Whether the board is one that the player typed. */
  own?: boolean;
  /** The wins that take a Duel. */
  target?: number;
}

/** Classic's boards, upright. */
export const BOARDS = { small: [8, 14], medium: [12, 20], large: [16, 28] } as const;

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export type Opponent = Exclude<Settings["duel"], "auto">;

/** Someone holding a phone is most likely alone. */
export function opponentOf({ duel }: Pick<Settings, "duel">): Opponent {
  return duel !== "auto" ? duel : isTouchScreen() ? "normal" : "friend";
}

/** Who is to steer each snake of a Duel. */
export function duelSeats(settings: Settings): Occupant[] {
  if (settings.party.length > 1) return ["person", ...settings.party.slice(0, 3)];
  const opponent = opponentOf(settings);
  return opponent === "alone"
    ? ["person"]
    : ["person", opponent === "friend" ? "person" : opponent];
}

/** A game's own speed and twists. Until it has been given its own, it shares Classic's. */
export function choicesFor(mode: Mode, settings: Settings): Pick<Setup, "speed" | "twists"> {
  const { speed: shared, chaseSpeed, duelSpeed, twists, duelTwists } = settings;
  const own = { classic: shared, chase: chaseSpeed, duel: duelSpeed }[mode] ?? shared;
  const speed = GAMES[mode].speeds.includes(own) ? own : "slow";
  const chosen = { classic: twists, chase: [], duel: duelTwists ?? twists }[mode];
  return { speed, twists: chosen.filter((name) => hasEffect(name, mode, speed)) };
}

export function planFor(mode: Mode, settings: Settings): Plan {
  const seats = mode === "duel" ? duelSeats(settings) : [];
  const players = (seats.length || 1) as Setup["players"];
  const [width, height] = {
    classic: BOARDS[settings.board],
    chase: [GAMES.chase.width, GAMES.chase.height],
    duel: duelBoard(players),
  }[mode];
  const maze = settings.maze === "any" ? undefined : settings.maze;
  return {
    options: { mode, width, height, players, maze, ...choicesFor(mode, settings) },
    rival: players === 2 && seats[1] !== "person" ? seats[1] : undefined,
    seats: players > 2 ? seats : undefined,
    turns: true,
    target: settings.rounds,
  };
}

/** Plain Classic, as the autopilot plays it. */
export function watchPlan(settings: Settings): Plan {
  return { ...planFor("classic", { ...settings, speed: "normal", twists: [] }), watch: true };
}

/** Classic with nothing added. */
export function isPlain(
  { options: { mode, twists, layout, level }, daily, ghost, watch }: Plan,
): boolean {
  return mode === "classic" && !(twists?.length || layout || level || daily || ghost || watch);
}

/** The options of a plan's next game, on the screen as it is now. */
export function optionsOf({ options, turns }: Plan): GameOptions {
  const { width = 0, height = 0, seed = crypto.getRandomValues(new Uint32Array(1))[0] } = options;
  const swaps = turns && misfits({ width, height });
  return { ...options, seed, ...(swaps && { width: height, height: width }) };
}
