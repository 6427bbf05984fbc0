import { Hub, TICK_MS } from "./hub.ts";
import { type Access, answerRooms } from "./sockets.ts";

/** Rooms on the real clock. The handler gives nothing for a request that is not for a room. */
export function serveRooms(
  access: Access,
): (request: Request, peer: string) => Response | undefined {
  const hub = new Hub({
    now: () => Math.round(performance.now()),
    drawSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    // As JSON, so that nothing a phone has sent can pass for a line of the log or steer a terminal.
    report: (error) => console.error(`A room failed: ${JSON.stringify((error as Error).stack)}`),
  });

  // A server that nobody plays on does not wake up. Each wait begins when a tick has ended: on a
  // busy machine, ticks at a fixed rate would leave no time to read the sockets.
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tick = () => {
    hub.tick();
    timer = hub.isEmpty ? undefined : setTimeout(tick, TICK_MS);
  };
  const connect: Hub["connect"] = (wire, caller) => {
    timer ??= setTimeout(tick, TICK_MS);
    return hub.connect(wire, caller);
  };
  return (request, peer) => answerRooms({ connect }, request, peer, access);
}
