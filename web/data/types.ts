// What the app keeps. entries.ts and settings.ts hold the schemas that stored data must pass.
import type { Setup } from "../../core/game/options.ts";

export const RIVALS = ["easy", "normal", "hard"] as const;
export type Rival = typeof RIVALS[number];
/** Who steers one snake of a Duel. */
export type Occupant = "person" | Rival;

export interface Settings {
  theme: "auto" | "light" | "dark";
  board: "small" | "medium" | "large";
  speed: Setup["speed"];
  twists: Setup["twists"];
  duel: "auto" | Rival | "friend" | "alone";
  /** For a Duel of three or four: every seat but the first. With fewer, `duel` counts. */
  party: Occupant[];
  sound: boolean;
  vibration: boolean;
  pad: "off" | "left" | "right";
  sensitivity: "low" | "normal" | "high";
  /** Kept as it was typed. */
  ownBoard: { width: string; height: string; food: string };
  ownSpeed: Setup["speed"];
  /** Until they are chosen, Chase and Duel go by `speed` and `twists`, which are Classic's. */
  chaseSpeed?: Setup["speed"];
  duelSpeed?: Setup["speed"];
  duelTwists?: Setup["twists"];
  maze: NonNullable<Setup["maze"]> | "any";
  /** The wins that take a Duel. */
  rounds: number;
  /** What Play goes on with. */
  last: Setup["mode"] | "daily" | "own" | "journey";
  music: boolean;
  /** The ids of the look. Any that is not known, or empty, stands for the default. */
  snake: string;
  food: string;
  garden: string;
  /** Chase as plain squares. */
  original: boolean;
  watchRate: number;
  replayRate: number;
  installOffered: boolean;
  /** What the player is called in a room. */
  name?: string;
  /** The feats and looks that a result has told of. */
  announced: string[];
  /** Whether the Journey is played at Step speed. */
  stepwise: boolean;
}

/** The rounds of a Duel so far. */
export interface Series {
  /** By player. */
  wins: number[];
  draws: number;
  /** How many wins take the match. */
  target?: number;
  /** The speed level that each player brings to the round. */
  levels?: number[];
}

/** Where a level came from. Only the Journey's earn stars, and a draft is never stored. */
export const LEVEL_SOURCES = ["journey", "draft", "shelf", "received", "replay"] as const;

export interface LevelContext {
  source: typeof LEVEL_SOURCES[number];
  /** What that source knows it by. */
  id: string;
  /** As lists show it. */
  name: string;
}

/** What a game's record does not say about it. */
export interface GameContext {
  id: string;
  /** Of two snakes, the second's. */
  rival?: Rival;
  /** Of three or four, who steers each. The first is a person. */
  seats?: Occupant[];
  /** The date of the daily challenge that this game is, as YYYY-MM-DD. */
  daily?: string;
  /** Whether that challenge was begun on another date than its own, and so counts for nothing. */
  practice?: boolean;
  /** Whether the autopilot played any of it. */
  assisted?: boolean;
  /** The record of the game that is being raced. */
  ghost?: string;
  /** As it stood before this round. */
  series?: Series;
  level?: LevelContext;
}

/** Who plays. With neither field, people steer every snake. */
export type Lineup = Pick<GameContext, "rival" | "seats">;

/** An unfinished game. Dates, here and below, are milliseconds since 1970. */
export interface SavedGame {
  context: GameContext;
  record: string;
  savedAt: number;
  /** Release 1.0 leaves out this and `played`. `savedScore` always has an answer. */
  score?: number;
  /** Real time in play, in milliseconds. */
  played?: number;
  /** A short cut to the end of a long record. It is trusted, so it never travels in a backup. */
  checkpoint?: string;
}

/** As much of a setup as it takes to name a game. */
export interface Summary
  extends Pick<Setup, "mode" | "width" | "height" | "speed" | "players" | "twists"> {
  hasLayout: boolean;
}

/** A finished game, or a best. */
export interface Result {
  id: string;
  date: number;
  setup: Summary;
  score: number;
  context: GameContext;
  /** Missing if the game was past a record's limits, or there was no room for it. */
  record?: string;
}

/** The highest result of a contest. A game need not have ended to set one. */
export type Best = Result;

export interface Totals {
  games: number;
  /** Foods eaten, whatever each was worth. */
  score: number;
  wins: number;
  /** Real time in play, in milliseconds. */
  time: number;
}

/** A share of the totals. `device` is its name, which counters.ts explains. */
export interface Counter extends Totals {
  device: string;
}

/** A win of a level. */
export interface Run {
  record: string;
  /** Higher is better: its points, or less than nothing by its moves or its milliseconds. */
  merit: number;
}

/** A level on the shelf. */
export interface ShelvedLevel {
  /** Its text form. A draft's can be read, but perhaps not played. */
  text: string;
  changed: number;
  /** The player's best win. It may be of the level as it once was. */
  best?: Run;
  /** The author's win, if the level came in a link. Such a level is never changed. */
  mark?: Run;
}
