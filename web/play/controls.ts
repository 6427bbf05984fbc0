import type { Command } from "../input/command.ts";
import { bindKeys } from "../input/keyboard.ts";
import { bindSwipes, REACH } from "../input/swipe.ts";
import { wakeSound } from "../platform/feedback.ts";
import type { Session } from "./session.ts";

/** Connects fingers, keys, gamepads and the window's own events to a session, until `signal`. */
export function bindControls(root: HTMLElement, session: Session, signal: AbortSignal): void {
  const wake = () => session.settings.sound && wakeSound();
  const send = (command: Command) => obey(session, command);
  const on = (type: string, listener: () => void) =>
    addEventListener(type, listener, { signal, capture: true });

  bindSwipes(root, signal, {
    send,
    isOn: () => !session.replay,
    reach: () => REACH[session.settings.sensitivity],
    // A finger that came down in one game has no say in its result, or in the next game.
    round: () => session.match.phase !== "ended" && session.match,
  });
  // Space and Enter press the button that has the focus, except that Space always stops play.
  bindKeys(signal, send, ({ kind }, pressesButton) => {
    const stopsPlay = kind === "pause" && session.match.running;
    return !session.page && !session.replay && (!pressesButton || stopsPlay);
  });
  addEventListener("gamepadconnected", async () => {
    (await session.load(import("../input/gamepad.ts")))?.bindGamepads(signal, send, wake);
  }, { signal, once: true });

  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) on(type, wake);
  const pause = () => session.match.pause();
  addEventListener("blur", pause, { signal });
  on("pagehide", pause);
  on("gamepaddisconnected", pause);
  // While the page was away, the date may have changed, and what is stored too.
  on("visibilitychange", () => document.hidden ? pause() : session.changeSettings());
  on("resize", () => session.refit());
  on("storage", () => session.changeSettings());
}

/** Does what a command means at this point of a game. */
function obey(session: Session, command: Command): void {
  const { match } = session;
  const { phase } = match;
  if (session.page || session.replay) return;
  if (match.showsResult) session.again();
  else if (command.kind === "steer") match.steer(command.seat, command.direction);
  else if (command.kind === "speed") match.changeSpeed(command.seat, command.by);
  else if (phase === "paused") match.resume();
  else if (phase === "ready" && match.startsItself) match.start();
  else if (command.kind === "pause") match.pause();
}
