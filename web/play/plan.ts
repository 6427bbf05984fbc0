import type { GameOptions, Setup } from "../../core/game/options.ts";
import { type Mode, RULES } from "../../core/rules/mod.ts";
import type { GameContext, Settings } from "../data/types.ts";

/** What was asked for. Each game played from it, the first and every "again", follows it. */
export interface Plan extends Omit<GameContext, "id" | "series"> {
  /** With no seed, each game draws its own. */
  options: Omit<GameOptions, "seed"> & { seed?: number };
  /** Whether the board may be turned to suit the screen. */
  turns?: boolean;
  /** Whether the autopilot plays. */
  watch?: boolean;
}

/** Classic's boards, upright. */
export const BOARDS = { small: [8, 14], medium: [12, 20], large: [16, 28] } as const;

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

export type Opponent = Exclude<Settings["duel"], "auto">;

/** Someone holding a phone is most likely alone. */
export function opponentOf({ duel }: Pick<Settings, "duel">): Opponent {
  return duel !== "auto" ? duel : isTouchScreen() ? "normal" : "friend";
}

export function planFor(
  mode: Mode,
  settings: Pick<Settings, "board" | "speed" | "twists" | "duel">,
): Plan {
  const rules = RULES[mode];
  const [width, height] = mode === "classic" ? BOARDS[settings.board] : [rules.width, rules.height];
  const opponent = mode === "duel" ? opponentOf(settings) : "alone";
  return {
    options: {
      mode,
      width,
      height,
      speed: rules.speeds.includes(settings.speed) ? settings.speed : "slow",
      players: opponent === "alone" ? 1 : 2,
      twists: rules.takesTwists ? settings.twists : [],
    },
    rival: opponent === "alone" || opponent === "friend" ? undefined : opponent,
    turns: true,
  };
}

/** The plan for more games like a saved one. A daily challenge or a race keeps its seed. */
export function planLike(setup: Setup, { rival, daily, ghost }: Omit<GameContext, "id">): Plan {
  const repeats = !!(daily || ghost);
  const options = { ...setup, seed: repeats ? setup.seed : undefined };
  const sides = String([setup.width, setup.height].sort((a, b) => a - b));
  const stock = [...Object.values(BOARDS), [RULES.duel.height, RULES.duel.width]];
  const turns = !repeats && !setup.layout && stock.some((board) => String(board) === sides);
  return { options, rival, daily, ghost, turns };
}

/** Whether two plans seat the same players, so that a series can go on from one to the other. */
export function hasSamePlayers(one: Plan, other: Plan): boolean {
  return one.rival === other.rival && one.options.players === other.options.players;
}

/** The options of a plan's next game, on the screen as it is now. */
export function optionsOf({ options, turns }: Plan): GameOptions {
  const { width = 0, height = 0, seed = crypto.getRandomValues(new Uint32Array(1))[0] } = options;
  const misfits = width > height !== innerWidth > innerHeight;
  return { ...options, seed, ...(turns && misfits && { width: height, height: width }) };
}
