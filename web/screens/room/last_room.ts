// The room that the player last left, for as long as the server would keep it.
import type { RoomClient } from "../../net/mod.ts";

const KEPT_MS = 3_600_000;

let last: { code: string; leftAt: number } | undefined;

export function lastRoom(): string | undefined {
  return last && Date.now() - last.leftAt < KEPT_MS ? last.code : undefined;
}

/** A room that nobody else came to does not displace an earlier one, and one that has gone is forgotten. */
export function noteLeaving({ code, status, state }: RoomClient): void {
  if (code === last?.code) last = undefined;
  if (status !== "open") return;
  if (state!.members.length > 1 || !lastRoom()) last = { code, leftAt: Date.now() };
}
