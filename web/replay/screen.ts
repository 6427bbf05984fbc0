import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { restore } from "../../core/internal.ts";
import type { Look } from "../paint/scene.ts";
import type { Session } from "../play/session.ts";
import { readLink } from "../share/link.ts";
import { decodeRecord } from "../storage/record_text.ts";
import "./viewer.ts";

export function replayScreen(session: Session, look: Look): unknown {
  const { replay, page } = session;
  return keyed(
    replay,
    html`<snake-replay .session=${session} .look=${look} .covered=${!!page}></snake-replay>`,
  );
}

/** Watches the replay in the address's fragment, or says what is wrong with it. */
export async function openLink(session: Session): Promise<void> {
  try {
    session.watch(await readLink(location.hash));
  } catch (error) {
    session.watch();
    session.say((error as Error).message);
  }
}

export function watchStored(session: Session, text: string): void {
  try {
    const record = decodeRecord(text);
    restore(record);
    session.watch(record);
  } catch (error) {
    session.say(`That replay cannot be opened: ${(error as Error).message}.`);
  }
}
