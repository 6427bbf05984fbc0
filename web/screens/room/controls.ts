import { headingOf } from "../../../core/base/grid.ts";
import type { Command } from "../../input/command.ts";
import { bindKeys } from "../../input/keyboard.ts";
import { bindSwipes, REACH } from "../../input/swipe.ts";
import type { RoomMatch } from "../../play/room/room_match.ts";
import type { RoomVisit } from "./visit.ts";

/** Connects the whole screen, and every set of keys, to this phone's one snake. */
export function bindRoomControls(visit: RoomVisit, signal: AbortSignal): void {
  const send = (command: Command) => visit.obey(command);
  const isSteering = () => visit.match?.isStopped === false;
  bindSwipes(document.body, signal, {
    send,
    isOn: () => !!visit.match,
    reach: () => REACH[visit.app.settings.sensitivity],
    round: () => isSteering() && visit,
  });
  bindKeys(signal, send, (_, pressesButton) => isSteering() && !pressesButton);
}

/** What would pause another game says here that nothing can. */
export function obey(visit: RoomVisit, match: RoomMatch, command: Command): void {
  if (command.kind === "steer") {
    match.steer(headingOf(command.direction));
    if (visit.isLeaving) visit.askToLeave(false);
  } else if (command.kind === "speed") match.changeSpeed(command.by);
  else if (command.kind === "pause") visit.askToLeave(!visit.isLeaving);
  else if (command.kind === "back") visit.app.trail.back();
}
