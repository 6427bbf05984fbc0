import type { Send } from "./command.ts";
import { PadReader } from "./pad_reader.ts";

/**
 * Gives each gamepad the first free seat, which it keeps until it is unplugged. Browsers send no
 * events for buttons, so it looks on every frame, but only while a gamepad is connected.
 */
export function bindGamepads(signal: AbortSignal, send: Send): void {
  const readers = new Map<number, PadReader>();
  let frame = 0;

  function poll(): void {
    cancelAnimationFrame(frame);
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    for (const index of readers.keys()) {
      if (!pads.some((pad) => pad.index === index)) readers.delete(index);
    }
    for (const pad of pads) {
      if (!readers.has(pad.index)) {
        const taken = [...readers.values()].map(({ seat }) => seat);
        let seat = 0;
        while (taken.includes(seat)) seat++;
        readers.set(pad.index, new PadReader(seat));
      }
      for (const command of readers.get(pad.index)!.read(pad)) send(command);
    }
    if (pads.length > 0) frame = requestAnimationFrame(poll);
  }

  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));
  poll();
}
