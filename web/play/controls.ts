import type { Command } from "../input/command.ts";
import { bindKeys } from "../input/keyboard.ts";
import { bindPage } from "../input/mod.ts";
import { bindSwipes, REACH } from "../input/swipe.ts";
import type { Sound } from "../sound/mod.ts";
import type { Session } from "./session.ts";

/** Connects fingers, keys, gamepads and the window's own events to a session, until `signal`. */
export function bindControls(
  root: HTMLElement,
  session: Session,
  sound: Sound,
  signal: AbortSignal,
): void {
  const send = (command: Command) => obey(session, command);
  const on = (type: string, listener: () => void) =>
    addEventListener(type, listener, { signal, capture: true });

  sound.listen(signal);
  bindSwipes(root, signal, {
    send,
    isOn: () => !session.replay,
    reach: () => REACH[session.settings.sensitivity],
    // A finger that came down in one game has no say in its result, or in the next game.
    round: () => session.match.phase !== "ended" && session.match,
  });
  // Space and Enter press the button that has the focus, except that Space always stops play.
  bindKeys(signal, send, ({ kind }, pressesButton) => {
    const { page, replay, match } = session;
    const stopsPlay = kind === "pause" && match.running;
    const movesFocus = kind === "steer" && match.phase === "paused";
    return !page && !replay && !movesFocus && (!pressesButton || stopsPlay);
  });
  bindPage(signal, {
    send,
    isBrowsing: () => !!(session.page || session.replay) || session.match.phase === "paused",
    back: () => (root.querySelector("dialog") ?? root.querySelector("snake-replay"))?.close(),
    onGamepad: () => sound.wake(),
    load: (part) => session.load(part()),
  });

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
  if (session.page || session.replay || command.kind === "tap" || command.kind === "back") return;
  if (match.showsResult) session.again();
  else if (command.kind === "steer") match.steer(command.seat, command.direction);
  else if (command.kind === "speed") match.changeSpeed(command.seat, command.by);
  else if (phase === "paused") match.resume();
  else if (phase === "ready" && match.startsItself) match.start();
  else if (command.kind === "pause") match.pause();
}
