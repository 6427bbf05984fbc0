import { Hub, TICK_MS } from "../../web/host/rooms/hub.ts";
import { answerRooms } from "../../web/host/rooms/sockets.ts";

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
