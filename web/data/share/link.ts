import type { GameRecord } from "../../../core/game/record.ts";
import { packLink, unpackLink } from "../../../core/share/link.ts";
import { type LinkError, withLinkErrors } from "../../../core/share/link_error.ts";
import { LINK_PROBLEMS } from "../../text/sharing.ts";
import { verify } from "../verify.ts";

// The library's links, with errors in a player's words and a limit on the work.

/** The milliseconds of work after which a replay is refused. */
export const PATIENCE = 2000;

export function makeLink(record: GameRecord, base: string): Promise<string> {
  return worded(() => packLink(record, base));
}

/** Reads a fragment or a whole link, and plays its game through. */
export function readLink(text: string): Promise<GameRecord> {
  return worded(async () => {
    const record = await unpackLink(text);
    await verify(record, PATIENCE);
    return record;
  });
}

export function worded<T>(work: () => Promise<T>, words = LINK_PROBLEMS): Promise<T> {
  return withLinkErrors(work).catch(({ cause }: LinkError) => {
    throw new Error(words[cause], { cause });
  });
}
