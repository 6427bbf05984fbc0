import { isLoopback } from "../../protocol/address.ts";
import type { Connection } from "./connection.ts";
import type { Caller, Hub } from "./hub.ts";

export interface Access {
  /** Other sites whose pages may use the rooms. */
  origins?: string[];
  /** The header in which a trusted proxy names the phone's address. */
  proxyHeader?: string;
  /** Where other devices can reach this server, if they can. */
  lanAddress?(): string | undefined;
}

/** A proxy may or may not strip the sub-path that the app is under. */
const ROOM_PATH = /\/rooms\/([^/]+)$/;

/** Answers a request for a room's socket, and gives nothing for any other. `peer` is who sent it. */
export function answerRooms(
  hub: Pick<Hub, "connect">,
  request: Request,
  peer: string,
  access: Access = {},
): Response | undefined {
  const url = URL.parse(request.url);
  const code = url?.pathname.match(ROOM_PATH)?.[1].replaceAll("%20", "");
  if (!url || code === undefined) return undefined;
  const origin = request.headers.get("origin");
  // Only a browser can be made to speak for another site, and a browser always names it.
  const isOwnPage = origin === null || URL.parse(origin)?.host === url.host;
  if (!isOwnPage && !access.origins?.includes(origin)) {
    return refuse(403, "This server's rooms are not open to that site. See --origin.");
  }
  const isAtServer = isOwnPage && isLoopback(url.hostname) && isLoopback(peer);
  return upgrade(hub, request, {
    code,
    address: addressOf(request, peer, access.proxyHeader),
    lanAddress: isAtServer ? access.lanAddress?.() : undefined,
  });
}

function upgrade(hub: Pick<Hub, "connect">, request: Request, caller: Caller): Response {
  let upgraded;
  try {
    upgraded = Deno.upgradeWebSocket(request);
  } catch {
    return refuse(426, "A room is reached by WebSocket.");
  }
  const { socket, response } = upgraded;
  const wire = {
    send: (text: string) => void (socket.readyState === WebSocket.OPEN && socket.send(text)),
    close: () => socket.close(),
    get bufferedAmount() {
      return socket.bufferedAmount;
    },
  };
  let connection: Connection | undefined;
  socket.onopen = () => connection = hub.connect(wire, caller);
  socket.onmessage = ({ data }) => connection?.receive(data);
  socket.onclose = socket.onerror = () => connection?.close();
  return response;
}

/** A proxy adds to the end of its header, and whatever stands before that came from the client. */
function addressOf(request: Request, peer: string, proxyHeader?: string): string {
  const named = proxyHeader && request.headers.get(proxyHeader)?.split(",").at(-1)?.trim();
  return networkOf(named || peer);
}

/** One IPv6 customer has a whole /64 to choose addresses from. */
export function networkOf(address: string): string {
  if (address.includes(".") || !address.includes(":")) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}

function refuse(status: number, reason: string): Response {
  return new Response(`${reason}\n`, { status });
}
