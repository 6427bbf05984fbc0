import type { Stage } from "./stage.ts";

const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Slower: 4,
  Faster: 5,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

/** A mock for a device with four empty sockets. */
export function mockGamepads() {
  globalThis.pads = [null, null, null, null];
  let polls = 0;
  navigator.getGamepads = () => (polls++, pads);
  // Out of play the app looks by a slow timer. This event makes it look at once.
  globalThis.pollPads = async () => {
    const before = polls;
    await stage.run(0);
    if (polls === before) dispatchEvent(new Event("gamepadconnected"));
    await stage.settle();
  };
}

/** Works the gamepads of a page that has `mockGamepads`. */
export function gamepadsOf({ page }: Stage) {
  return {
    plug: (index: number, isIn = true) =>
      page.evaluate(async ([index, isIn]) => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        pads[index] = isIn ? { index, mapping: "standard", buttons, axes: [0, 0] } : null;
        dispatchEvent(new Event(isIn ? "gamepadconnected" : "gamepaddisconnected"));
        await stage.run(0);
      }, [index, isIn]),
    push: (index: number, button: keyof typeof BUTTONS) =>
      page.evaluate(async ([index, button]) => {
        for (const pressed of [true, true, false]) {
          pads[index].buttons[button].pressed = pressed;
          await pollPads();
        }
      }, [index, BUTTONS[button]]),
    lean: (index: number, ...axes: number[]) =>
      page.evaluate(([index, axes]) => (pads[index].axes = axes, pollPads()), [index, axes]),
  };
}
