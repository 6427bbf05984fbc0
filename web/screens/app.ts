import type { GameRecord } from "../../core/game/record.ts";
import type { Store } from "../data/store.ts";
import type { Best, Settings } from "../data/types.ts";
import type { Command } from "../input/command.ts";
import type { Look } from "../paint/look.ts";
import type { Installer } from "../platform/install.ts";
import type { Offline } from "../platform/offline.ts";
import type { Trail } from "../platform/trail.ts";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import type { Sound } from "../sound/mod.ts";

export type ScreenName =
  | "home"
  | "play"
  | "classic"
  | "chase"
  | "duel"
  | "together"
  | "daily"
  | "dailyShare"
  | "own"
  | "unfinished"
  | "scores"
  | "replays"
  | "replay"
  | "share"
  | "link"
  | "journey"
  | "feats"
  | "create"
  | "editor"
  | "things"
  | "rules"
  | "levelText"
  | "levelShare"
  | "settings"
  | "looks";

/** As much of a stay in a room as the rest of the app must know. */
export interface Visit {
  /** The room's game, while that is on screen. */
  readonly match?: Pick<Match, "game" | "phase" | "inPlay" | "isStopped">;
  obey(command: Command): void;
  /** Hears of every change of screen. */
  followTrail(): void;
}

/** What a screen is drawn from, and acts on. */
export interface App {
  readonly trail: Trail<ScreenName>;
  readonly session: Session;
  readonly store: Store;
  readonly settings: Settings;
  readonly look: Look;
  readonly offline: Pick<Offline, "state" | "updateWaiting" | "applyUpdate">;
  readonly installer: Installer;
  /** Whether the first picture is up, and all that follows straight after it has loaded. */
  readonly isSettled: boolean;
  /** Messages for the player. They wait for a break in play, and go when play starts again. */
  readonly notices: Set<string>;
  /** What the replay screen shows, and what the share screen shares. */
  replay?: GameRecord;
  sharing?: GameRecord;
  /** The daily result that is being shared. */
  sharedDaily?: Best;
  /** The room that the player is in. */
  visit?: Visit;
  /** It comes straight after the first picture. */
  sound?: Sound;

  /** Changes settings. With none to change, it reads again what is stored. */
  choose(change?: Partial<Settings>): void;
  say(notice: string): void;
  redraw(): void;
  /** A lazy part, or nothing until it has loaded, when the screen is drawn again. */
  part<T>(load: () => T | Promise<T>): T | undefined;
  /** Gets a part ready, so that it is there when first drawn. A failure is left for then. */
  preload(load: () => unknown): void;
}

/** It gives nothing until all its parts have loaded. */
export type Screen = (app: App) => unknown;
