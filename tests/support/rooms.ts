import { Hub, TICK_MS } from "../../web/host/rooms/hub.ts";
import { answerRooms } from "../../web/host/rooms/sockets.ts";
import { drawCode } from "../../web/protocol/code.ts";
import { VERSION } from "../../web/protocol/messages.ts";

/** The real room server with its clock in the test's hands. Its rounds have the seeds 1, 2, 3... */
export class HeldRooms {
  now = 0;
  /** What the server's flags would say. */
  access = {};
  #seed = 0;
  #wires = new Set();
  readonly hub = new Hub({
    now: () => this.now,
    drawSeed: () => ++this.#seed,
    report(error) {
      throw error;
    },
  });

  /** Gives nothing for a request that is not for a room. */
  answer(request: Request): Response | undefined {
    const connect = (wire, caller) => (this.#wires.add(wire), this.hub.connect(wire, caller));
    return answerRooms({ connect }, request, "127.0.0.1", this.access);
  }

  advance(ms: number): void {
    for (let left = ms; left > 0; left -= TICK_MS) {
      this.now += Math.min(left, TICK_MS);
      this.hub.tick();
    }
  }

  /** Closes every socket. */
  drop(): void {
    for (const wire of this.#wires) wire.close();
    this.#wires.clear();
  }
}

export function hello(fields = {}) {
  const guest = { name: "", look: "" };
  return {
    type: "hello",
    version: VERSION,
    guest,
    creates: false,
    hidden: false,
    sent: 0,
    ...fields,
  };
}

/** The first thing that the server at `base` says to a hello. */
export async function answerTo(base: string, { code = drawCode(), headers = {}, ...fields }) {
  const socket = new WebSocket(`${base.replace("http", "ws")}rooms/${code}`, { headers });
  let answer;
  socket.onopen = () => socket.send(JSON.stringify(hello(fields)));
  socket.onmessage = ({ data }) => (answer ??= JSON.parse(data), socket.close());
  await new Promise((resolve) => socket.onclose = resolve);
  return answer;
}
