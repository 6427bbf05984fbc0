import type { MatchEvent } from "../play/match.ts";
import { endingOfRound, isCelebrated } from "../play/outcome.ts";
import type { Round } from "../play/round.ts";
import type { Cue, Sound } from "../sound/mod.ts";

/** Foods eaten within this long of each other, in the game's time, make a chain. */
const CHAIN_MS = 2500;

const PLAIN: Partial<Record<MatchEvent["type"], Cue>> = {
  ate: "eat",
  turn: "turn",
  nudge: "bump",
  count: "count",
  go: "go",
  touched: "contact",
  reversed: "flip",
  crashed: "crash",
};

/** Gives a function that plays the sound and buzz that go with each of a round's events. */
export function cuePlayer(sound: Sound): (event: MatchEvent, round: Round) => void {
  let chain = 0;
  let lastMeal = -Infinity;
  const heard = new Map<string, number>();
  return (event, round) => {
    const { match, game: { world: { time } } } = round;
    if (event.type === "start") heard.clear();
    // An autopilot at a hundred times the speed would make one long rattle.
    if (match.watching) return;
    const about = "kind" in event ? `${event.type} ${event.kind}` : undefined;
    if (event.type === "ate") {
      // A rival's meals are silent.
      if (match.controllers[event.player] && !match.people.includes(event.player)) return;
      chain = time > lastMeal && time - lastMeal <= CHAIN_MS ? chain + 1 : 0;
      lastMeal = time;
    }
    const cue = event.type === "result" ? resultCue(round) : PLAIN[event.type];
    // A twist may lay a whole row of tiles at once, and that is one sound.
    const isEcho = about !== undefined && heard.get(about) === time;
    if (about) heard.set(about, time);
    if ((cue || about) && !isEcho) sound.play(cue, { chain, about });
  };
}

function resultCue(round: Round): Cue | undefined {
  if (isCelebrated(endingOfRound(round), round.seats)) {
    return round.game.status === "lost" && !round.match.ghost ? "best" : "win";
  }
  return round.seats.length > 1 || round.match.ghost ? "lose" : undefined;
}
