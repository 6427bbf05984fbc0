import { fromBase64Url, toBase64Url } from "../game/base64url.ts";
import { ensure } from "../game/data_error.ts";
import type { GameRecord } from "../game/record.ts";
import { MAX_RECORD_LENGTH } from "../game/record_limits.ts";
import { decodeRecord, encodeRecord } from "../game/record_text.ts";
import { deflate, inflate } from "./deflate.ts";
import { base36, seal, unseal } from "./envelope.ts";
import { LinkError } from "./link_error.ts";

// docs/formats.md describes the characters.

/** Both hold a record. A level's is its author's win, and the app opens it to be played. */
const KINDS = ["replay", "level"] as const;
type Kind = typeof KINDS[number];

const spacedOut = (kind: Kind) => [...kind].join("\\s*");
const MARK = new RegExp(`(?:^|#)\\s*(${KINDS.map(spacedOut).join("|")})\\s*=(.*)`, "is");
/** What is left of a mark, if a link was cut inside it. */
const CUT_MARK = /#(r[eplay]*|l[evl]*)(?![\w=-])/;
const LINK_VERSION = 1;
const SIZE_DIGITS = 4;
export const MAX_LINK_LENGTH = 500_000;

/** The address `base` with the record in its fragment, which is never sent to a server. */
export async function packLink(
  record: GameRecord,
  base: string,
  kind: Kind = "replay",
): Promise<string> {
  const bytes = fromBase64Url(encodeRecord(record));
  const packed = toBase64Url(await deflate(bytes));
  const body = base36(LINK_VERSION, 1) + base36(bytes.length, SIZE_DIGITS) + packed;
  const link = `${base.split("#")[0]}#${kind}=${seal(body)}`;
  if (link.length > MAX_LINK_LENGTH) throw new LinkError("too large");
  return link;
}

/** Reads a fragment or a whole link. Only playing the record shows that its moves fit. */
export async function unpackLink(text: string): Promise<GameRecord> {
  if (text.length > MAX_LINK_LENGTH) throw new LinkError("too large");
  const opened = unseal(findEnvelope(text));
  if ("fault" in opened) throw new LinkError(opened.fault);
  const { body } = opened;
  const version = parseInt(body[0], 36);
  const size = parseInt(body.slice(1, 1 + SIZE_DIGITS), 36);
  if (version > LINK_VERSION) throw new LinkError("newer");
  if (size > MAX_RECORD_LENGTH * 3 / 4) throw new LinkError("too large");
  ensure(version > 0 && size > 0);
  const bytes = await inflate(fromBase64Url(body.slice(1 + SIZE_DIGITS)), size);
  return decodeRecord(toBase64Url(bytes));
}

/** Other sites add fragments of their own, such as #_=_, which are no reason to alarm anyone. */
export function looksLikeLink(fragment: string): boolean {
  return CUT_MARK.test(fragment) || /replay|level=|[\w-]{40}/i.test(fragment);
}

export function isLevelLink(text: string): boolean {
  const clean = cleaned(text);
  return /^l/i.test((clean.match(MARK) ?? clean.match(CUT_MARK))?.[1] ?? "");
}

function findEnvelope(text: string): string {
  const clean = cleaned(text);
  const found = clean.match(MARK);
  if (!found) throw new LinkError(CUT_MARK.test(clean) ? "cut short" : "missing");
  return found[2];
}

/** Undoes what mail and chat apps do: percent-encoding and invisible characters. */
function cleaned(text: string): string {
  return text.replace(/(%[\da-f]{2})+/gi, decodePercents).replace(/\p{Cf}/gu, "");
}

function decodePercents(encoded: string): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}
