import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { GameRecord } from "../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { restore } from "../../core/game/create.ts";
import type { Result } from "../data/types.ts";
import { returnTo } from "../menu/return.ts";
import type { Look } from "../paint/look.ts";
import { readQuery } from "../play/address.ts";
import { planLike } from "../play/plan.ts";
import type { Session } from "../play/session.ts";
import { looksLikeLink, readLink } from "../share/link.ts";
import type { Address } from "../share/pasted.ts";
import { OPEN_LINK } from "../text/sharing.ts";
import "./viewer.ts";

/** For a replay that was picked from a list, the way back to its row. */
const waysBack = new WeakMap<GameRecord, () => void>();

export function replayScreen(session: Session, look: Look): unknown {
  const { replay, page } = session;
  const close = () => {
    forgetLink();
    session.watch();
    waysBack.get(replay!)?.();
  };
  const race = () => {
    forgetLink();
    try {
      session.begin(planLike(replay!.setup, { ghost: encodeRecord(replay!) }));
    } catch {
      session.watch();
      session.say("This game is too long to race.");
    }
  };
  return keyed(
    replay,
    html`
      <snake-replay
        .session=${session}
        .look=${look}
        .covered=${!!page}
        .close=${close}
        .race=${race}
      ></snake-replay>
    `,
  );
}

/** Watches the replay in the address's fragment, or says what is wrong with it. */
export async function openLink(session: Session): Promise<void> {
  const { hash } = location;
  if (!looksLikeLink(hash)) return;
  const outcome = await readLink(hash).catch((error: Error) => error);
  if (hash !== location.hash) return;
  if (!(outcome instanceof Error)) return session.watch(outcome);
  // A newer link stays in the address, so that it opens once the app has updated.
  if (outcome.cause !== "newer") forgetLink();
  session.watch();
  session.say(outcome.message);
}

/** Opens a pasted link. If it throws, nothing has changed. */
export async function followPasted(session: Session, { search, hash }: Address): Promise<void> {
  if (looksLikeLink(hash)) return session.watch(await readLink(hash));
  let asked;
  try {
    asked = readQuery(search, session.settings);
  } catch (error) {
    throw new Error(OPEN_LINK.unplayable((error as Error).message));
  }
  if (!asked) throw new Error(OPEN_LINK.none);
  history.replaceState(null, "", search);
  session.open(search);
}

export function watchStored(session: Session, { id, record: text }: Result): void {
  const { page } = session;
  try {
    const record = decodeRecord(text!);
    restore(record);
    waysBack.set(record, () => {
      returnTo(id);
      session.openPage(page);
    });
    session.watch(record);
  } catch (error) {
    session.say(`That replay cannot be opened: ${(error as Error).message}.`);
  }
}

/** So that a reload does not bring back a link that has been dealt with. */
function forgetLink(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
}
