import type { Round } from "../../play/round.ts";
import { RACE, WATCH } from "../../text/games.ts";
import { note } from "./bar.ts";
import { classicBar } from "./classic.ts";
import type { Face } from "./face.ts";

/** Who leads a race. */
export function standingIn({ match: { game, ghost } }: Round): string {
  return RACE.lead(game.world.players[0].score - ghost!.game.world.players[0].score);
}

/** Classic against the ghost of a recorded game. */
export const race: Face = {
  surround: (app, round) => classicBar(app, round, note(standingIn(round))),
  caption: ({ makings: { ghostScore } }) => RACE.opening(ghostScore!),
};

/** Classic as the autopilot plays it, and after the viewer has taken over. */
export const watched: Face = {
  surround: (app, round) =>
    classicBar(app, round, note(round.match.watching ? WATCH.autopilot : WATCH.yours)),
};
