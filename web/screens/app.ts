import type { GameRecord } from "../../core/game/record.ts";
import type { Store } from "../data/store.ts";
import type { Settings } from "../data/types.ts";
import type { Look } from "../paint/look.ts";
import type { Installer } from "../platform/install.ts";
import type { Offline } from "../platform/offline.ts";
import type { Trail } from "../platform/trail.ts";
import type { Session } from "../play/session.ts";

export type ScreenName =
  | "home"
  | "play"
  | "classic"
  | "chase"
  | "duel"
  | "daily"
  | "own"
  | "unfinished"
  | "scores"
  | "replays"
  | "replay"
  | "share"
  | "link"
  | "settings"
  | "looks";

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
  sharing?: { record: GameRecord; daily?: string };

  /** Changes settings. With none to change, it reads again what is stored. */
  choose(change?: Partial<Settings>): void;
  say(notice: string): void;
  redraw(): void;
  /** A lazy part, or nothing until it has loaded, when the screen is drawn again. */
  part<T>(load: () => T | Promise<T>): T | undefined;
}

/** It gives nothing until all its parts have loaded. */
export type Screen = (app: App) => unknown;
