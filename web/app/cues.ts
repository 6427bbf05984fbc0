import { eventCues } from "../play/event_cues.ts";
import type { MatchEvent } from "../play/match.ts";
import { endingOfRound, isCelebrated } from "../play/outcome.ts";
import type { Round } from "../play/round.ts";
import type { Cue, Sound } from "../sound/mod.ts";

/** Gives a function that plays the sound and buzz that go with each of a round's events. */
export function cuePlayer(sound: Sound): (event: MatchEvent, round: Round) => void {
  const play = eventCues(sound);
  return (event, round) => {
    // Bots at a hundred times the speed would make one long rattle.
    const { watching, rate } = round.match;
    if (watching || (rate > 1 && event.type !== "result")) return;
    const verdict = event.type === "result" && resultCue(round);
    if (verdict) sound.play(verdict, { stars: round.game.world.notes.stars });
    else play(event, round.match);
  };
}

function resultCue(round: Round): Cue | undefined {
  if (round.game.setup.level) return round.game.status === "won" ? "stars" : undefined;
  if (isCelebrated(endingOfRound(round), round.seats)) {
    return round.game.status === "lost" && !round.match.ghost ? "best" : "win";
  }
  return round.seats.length > 1 || round.match.ghost ? "lose" : undefined;
}
