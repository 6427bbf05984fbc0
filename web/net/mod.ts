import { parseCode } from "../protocol/code.ts";
import type { Guest } from "../protocol/room_state.ts";
import { dial, type Line } from "./line.ts";
import { RoomClient, type RoomEvent } from "./room_client.ts";
import { keepToken, tokensFor } from "./tokens.ts";

export type { LiveRound } from "./live_round.ts";
export type { Refusal, RoomClient, RoomEvent } from "./room_client.ts";

interface Options {
  /** "new", or a code as it was typed. */
  code: string;
  guest: Guest;
  /** The app's address, and the room server's if that is another. */
  page: string;
  server?: string;
  hear(event: RoomEvent): void;
}

const NO_LINE: Line = { send() {}, redial() {}, close() {} };

/** Joins or makes a room. Nothing is heard before this has returned. */
export function openRoom({ code: typed, guest, page, server = page, hear }: Options): RoomClient {
  const code = parseCode(typed);
  const isImpossible = !code && typed !== "new";
  const room: RoomClient = new RoomClient({
    code,
    ...code && tokensFor(code),
    guest,
    page,
    timer: () => performance.now(),
    dial: (listener) => isImpossible ? NO_LINE : dial(server, listener),
    hear(event) {
      if (event.type === "change" && room.status === "open") keepToken(room.code, room.token!);
      hear(event);
    },
  });
  if (isImpossible) queueMicrotask(() => room.close("unknown"));
  return room;
}
