import { fromBase64Url, toBase64Url } from "../../../core/game/base64url.ts";
import { DataError, reasonFor } from "../../../core/game/data_error.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { decodeRecord, encodeRecord } from "../../../core/game/record_text.ts";
import { MAX_RECORD_LENGTH } from "../../../core/game/record_limits.ts";
import { LINK_PROBLEMS } from "../../text/sharing.ts";
import { verify } from "../verify.ts";
import { deflate, inflate } from "./deflate.ts";
import { base36, seal, unseal } from "./envelope.ts";

const MARK = "replay=";
/** What is left of the mark, if a link was cut inside it. */
const CUT_MARK = /#r[eplay]*(?![\w=-])/;
const LINK_VERSION = 1;
const SIZE_DIGITS = 4;
export const MAX_LINK_LENGTH = 500_000;
/** The milliseconds of work after which a replay is refused. */
const PATIENCE = 2000;

/** The address `base` with the record in its fragment, which is never sent to a server. */
export async function makeLink(record: GameRecord, base: string): Promise<string> {
  const body = await explained(() => pack(record));
  const link = `${base.split("#")[0]}#${MARK}${seal(body)}`;
  return link.length > MAX_LINK_LENGTH ? refuse("too large") : link;
}

/** Other sites add fragments of their own, such as #_=_, which are no reason to alarm anyone. */
export function looksLikeLink(fragment: string): boolean {
  return CUT_MARK.test(fragment) || /replay|[\w-]{40}/i.test(fragment);
}

/** Reads a fragment or a whole link, and plays its game through. Errors are worded for players. */
export async function readLink(text: string): Promise<GameRecord> {
  if (text.length > MAX_LINK_LENGTH) refuse("too large");
  const opened = unseal(findEnvelope(text));
  if ("fault" in opened) refuse(opened.fault);
  return await explained(async () => {
    const record = await unpack(opened.body);
    await verify(record, PATIENCE);
    return record;
  });
}

async function pack(record: GameRecord): Promise<string> {
  const bytes = fromBase64Url(encodeRecord(record));
  const packed = toBase64Url(await deflate(bytes));
  return base36(LINK_VERSION, 1) + base36(bytes.length, SIZE_DIGITS) + packed;
}

async function unpack(body: string): Promise<GameRecord> {
  const version = parseInt(body[0], 36);
  const size = parseInt(body.slice(1, 1 + SIZE_DIGITS), 36);
  if (version > LINK_VERSION) throw new DataError("newer");
  if (size > MAX_RECORD_LENGTH * 3 / 4) throw new DataError("too large");
  if (!(version > 0 && size > 0)) throw new DataError("damaged");
  const bytes = await inflate(fromBase64Url(body.slice(1 + SIZE_DIGITS)), size);
  return decodeRecord(toBase64Url(bytes));
}

/** Undoes what mail and chat apps do: percent-encoding, line breaks and invisible characters. */
function findEnvelope(text: string): string {
  const clean = text.replace(/(%[\da-f]{2})+/gi, decodePercents).replace(/\p{Cf}/gu, "");
  const found = clean.match(new RegExp(`(?:^|#)\\s*${[...MARK].join("\\s*")}(.*)`, "is"));
  return found ? found[1] : refuse(CUT_MARK.test(clean) ? "cut short" : "missing");
}

function decodePercents(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

async function explained<T>(work: () => Promise<T>): Promise<T> {
  if (!globalThis.CompressionStream) refuse("unsupported");
  try {
    return await work();
  } catch (error) {
    const reason = reasonFor(error);
    refuse(reason === "damaged" ? "altered" : reason);
  }
}

function refuse(cause: keyof typeof LINK_PROBLEMS): never {
  throw new Error(LINK_PROBLEMS[cause], { cause });
}
