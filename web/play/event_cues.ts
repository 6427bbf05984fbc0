import type { Engine } from "../../core/game/engine.ts";
import type { Cue, Sound } from "../sound/mod.ts";
import type { MatchEvent } from "./match.ts";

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

/** A game, and the players in it who are listening. */
interface Audience {
  readonly game: Engine;
  readonly people: readonly number[];
}

/** Gives a function that plays the sound and buzz that go with each event of a game. */
export function eventCues(sound: Sound): (event: MatchEvent, audience: Audience) => void {
  let chain = 0;
  let lastMeal = -Infinity;
  const heard = new Map<string, number>();
  return (event, { game: { setup, world: { time } }, people }) => {
    if (event.type === "start") heard.clear();
    const about = "kind" in event ? `${event.type} ${event.kind}` : undefined;
    if (event.type === "ate") {
      // An opponent's meals are silent.
      if (event.player < setup.players && !people.includes(event.player)) return;
      chain = time > lastMeal && time - lastMeal <= CHAIN_MS ? chain + 1 : 0;
      lastMeal = time;
    }
    const cue = PLAIN[event.type];
    // A twist may lay a whole row of tiles at once, and that is one sound.
    const isEcho = about !== undefined && heard.get(about) === time;
    if (about) heard.set(about, time);
    if ((cue || about) && !isEcho) sound.play(cue, { chain, about });
  };
}
