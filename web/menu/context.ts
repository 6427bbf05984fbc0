import type { Look } from "../paint/look.ts";
import type { Installer } from "../platform/install.ts";
import type { Offline } from "../platform/offline.ts";
import type { Session } from "../play/session.ts";

/** What a page of the menu is drawn from. */
export interface MenuContext {
  session: Session;
  look: Look;
  offline: Offline;
  installer: Installer;
  /** Messages and the offer of an update. */
  news: unknown;
}
