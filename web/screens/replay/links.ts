import { html, type TemplateResult } from "lit";
import { looksLikeLink } from "../../../core/share/link.ts";
import { readLink } from "../../data/share/link.ts";
import type { Address } from "../../data/share/pasted.ts";
import { OPEN_LINK } from "../../text/sharing.ts";
import { watch } from "../actions.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { playQuery } from "../query_link.ts";
import "./open_link.ts";

/** Watches the replay in a fragment, or says what is wrong with it. False if none is showing. */
export async function followFragment(app: App, hash: string): Promise<boolean> {
  if (!looksLikeLink(hash)) return false;
  const outcome = await readLink(hash).catch((error: Error) => error);
  if (!(outcome instanceof Error)) {
    watch(app, outcome, hash);
    return true;
  }
  // A newer link stays in the address, so that it opens once the app has updated.
  app.trail.show("home", outcome.cause === "newer" ? hash : undefined);
  app.say(outcome.message);
  return outcome.cause === "newer";
}

export function linkPage(app: App): TemplateResult {
  const follow = (address: Address) => followPasted(app, address);
  return page(app, OPEN_LINK.title, html`<snake-open-link .follow=${follow}></snake-open-link>`);
}

/** If it throws, nothing has changed. */
async function followPasted(app: App, { search, hash }: Address): Promise<void> {
  if (looksLikeLink(hash)) return watch(app, await readLink(hash));
  if (!await playQuery(app, search)) throw new Error(OPEN_LINK.none);
}
