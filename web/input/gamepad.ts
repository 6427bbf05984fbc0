import type { Send } from "./command.ts";
import { PadReader } from "./pad_reader.ts";

/** Shorter than a press of a button, so that none is missed. */
const SLOW_POLL_MS = 70;

/** The seats that have a gamepad, and whether a button of it is held while no game is in play. */
export const seatedPads = new Map<number, boolean>();
export const padChanges = new EventTarget();

/**
 * Gives each gamepad the first free seat, which it keeps until it is unplugged. Browsers send no
 * events for buttons, so while one is connected it looks: on every frame in play, otherwise slowly.
 */
export function bindGamepads(signal: AbortSignal, send: Send, isInPlay: () => boolean): void {
  const readers = new Map<number, PadReader>();
  let frame = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  function stop(): void {
    cancelAnimationFrame(frame);
    clearInterval(timer);
  }

  function publish(pads: Gamepad[]): void {
    const before = String([...seatedPads]);
    seatedPads.clear();
    for (const { index, buttons } of pads) {
      seatedPads.set(
        readers.get(index)!.seat,
        !isInPlay() && buttons.some(({ pressed }) => pressed),
      );
    }
    if (String([...seatedPads]) !== before) padChanges.dispatchEvent(new Event("change"));
  }

  function poll(): void {
    stop();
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
    publish(pads);
    if (pads.length === 0) return;
    if (isInPlay()) frame = requestAnimationFrame(poll);
    else timer = setInterval(poll, SLOW_POLL_MS);
  }

  addEventListener("gamepadconnected", poll, { signal });
  signal.addEventListener("abort", stop);
  poll();
}
