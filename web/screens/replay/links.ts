import { html, type TemplateResult } from "lit";
import { isLevelLink, looksLikeLink } from "../../../core/share/link.ts";
import { Desk, TRIAL } from "../../data/desk.ts";
import { receive } from "../../data/levels.ts";
import { readLevelLink } from "../../data/share/level_link.ts";
import { readLink } from "../../data/share/link.ts";
import type { Address } from "../../data/share/pasted.ts";
import { OPEN_LINK } from "../../text/sharing.ts";
import { watch } from "../actions.ts";
import type { App } from "../app.ts";
import { raceDaily } from "../daily/link.ts";
import { page } from "../page.ts";
import { playQuery } from "../query_link.ts";
import { sentRecords } from "./summary.ts";
import "./open_link.ts";

/** Opens the replay or level in a fragment, or says what is wrong with it. False if none is showing. */
export async function followFragment(app: App, hash: string): Promise<boolean> {
  if (hash === TRIAL && app.trail.screens.includes("editor")) {
    app.trail.show("editor");
    return true;
  }
  if (!looksLikeLink(hash)) return false;
  const { search } = location;
  try {
    await openLink(app, { search, hash }, hash);
    return true;
  } catch (error) {
    const { cause, message } = error as Error;
    // A newer link stays in the address, so that it opens once the app has updated.
    app.trail.show("home", cause === "newer" ? search + hash : undefined);
    app.say(message);
    return cause === "newer";
  }
}

export function linkPage(app: App): TemplateResult {
  const follow = (address: Address) => followPasted(app, address);
  return page(app, OPEN_LINK.title, html`<snake-open-link .follow=${follow}></snake-open-link>`);
}

/** If it throws, nothing has changed. */
async function followPasted(app: App, { search, hash }: Address): Promise<void> {
  if (looksLikeLink(hash)) return await openLink(app, { search, hash });
  if (!await playQuery(app, search)) throw new Error(OPEN_LINK.none);
}

/** `address` is what the browser is to show meanwhile. */
async function openLink(app: App, link: Address, address?: string): Promise<void> {
  const { hash } = link;
  if (!isLevelLink(hash)) {
    const record = await readLink(hash);
    sentRecords.add(record);
    if (!await raceDaily(app, link, record)) watch(app, record, address);
    return;
  }
  Desk.open(app.store, receive(app.store, await readLevelLink(hash)));
  app.trail.branch("create");
  app.trail.show("editor", address);
}
