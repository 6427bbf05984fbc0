import { headingOf } from "../../core/base/grid.ts";
import type { Command } from "../input/command.ts";
import { bindKeys } from "../input/keyboard.ts";
import { bindSwipes, REACH, type SwipeListener } from "../input/swipe.ts";
import { fromScreen } from "../play/orientation.ts";
import type { Round } from "../play/round.ts";
import type { App } from "../screens/app.ts";
import { loadPanels } from "../screens/play/faces.ts";

/** The round that input goes to, if one is on screen. */
export function roundOnScreen({ trail, session }: App): Round | undefined {
  return trail.screen === "play" ? session.round : undefined;
}

/** What fingers on the play screen mean. */
export function fingers(app: App): SwipeListener {
  const onScreen = () => roundOnScreen(app);
  return {
    // A swipe never dismisses a result: the finger may only be steering still.
    send: (command) => {
      const round = onScreen();
      if (command.kind === "tap" || !round?.match.showsResult) obey(app, command, round?.seating);
    },
    isOn: () => !!onScreen(),
    reach: () => REACH[app.settings.sensitivity],
    // A finger that came down in one game has no say in its result, or in the next game.
    round() {
      const round = onScreen();
      return round?.match.showsResult ? round : round?.match.phase !== "ended" && round?.match;
    },
  };
}

/** Connects fingers and keys to the game on screen, until `signal`. */
export function bindControls(root: HTMLElement, app: App, signal: AbortSignal): void {
  bindSwipes(root, signal, fingers(app));
  // Space and Enter press the button that has the focus, except that Space always stops play.
  bindKeys(signal, (command) => obey(app, command), ({ kind }, pressesButton) => {
    const round = roundOnScreen(app);
    if (!round) return false;
    const { match, seats } = round;
    if (pressesButton) return kind === "pause" && match.inPlay;
    // Alone, any key plays again. After a Duel the survivor is often still steering.
    const playsAgain = match.showsResult && seats.length === 1;
    return kind === "pause" || kind === "confirm" || playsAgain || !match.isStopped;
  });
}

/**
 * Does what a command means at this point of a game. `seating` gives the player for each seat.
 * Without it, the people have one each, in order.
 */
export function obey(app: App, command: Command, seating?: number[]): void {
  const round = roundOnScreen(app);
  if (!round) return;
  const { match, turned } = round;
  const { people } = match;
  const playerAt = (seat: number) => people.length > 1 ? (seating ?? people)[seat] : 0;
  if (command.kind === "back") return match.inPlay ? match.pause() : app.trail.back();
  if (command.kind === "undo") return void app.session.goOn((sequels) => sequels.undoMove());
  if (match.showsResult) return app.part(loadPanels)?.playAgain(app);
  if (command.kind === "steer") {
    match.steer(playerAt(command.seat), fromScreen(headingOf(command.direction), turned));
  } else if (command.kind === "speed") match.changeSpeed(playerAt(command.seat), command.by);
  else if (match.phase === "ready") match.go();
  else if (command.kind === "tap") return;
  else if (match.phase === "paused") match.resume();
  else if (command.kind === "pause") match.pause();
  else match.hurry();
}
