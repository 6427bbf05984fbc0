import type { MatchEvent } from "../play/match.ts";
import { endingOfRound, isCelebrated } from "../play/outcome.ts";
import type { Round } from "../play/round.ts";
import type { Cue, Sound } from "../sound/mod.ts";

/** Foods eaten within this long of each other, in the game's time, make a chain. */
const CHAIN_MS = 2500;

const PLAIN: Partial<Record<MatchEvent["type"], Cue>> = {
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
  return (event, round) => {
    const { match, game: { world: { time } } } = round;
    // An autopilot at a hundred times the speed would make one long rattle.
    if (match.watching) return;
    if (event.type === "ate" && match.people.includes(event.player)) {
      chain = time > lastMeal && time - lastMeal <= CHAIN_MS ? chain + 1 : 0;
      lastMeal = time;
      sound.play(event.kind === "bonus" ? "bonus" : "eat", { chain });
    }
    const cue = event.type === "result" ? resultCue(round) : PLAIN[event.type];
    if (cue) sound.play(cue);
  };
}

function resultCue(round: Round): Cue | undefined {
  if (isCelebrated(endingOfRound(round), round.seats)) {
    return round.game.status === "lost" && !round.match.ghost ? "best" : "win";
  }
  return round.seats.length > 1 || round.match.ghost ? "lose" : undefined;
}
