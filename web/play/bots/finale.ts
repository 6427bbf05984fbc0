import type { Engine } from "../../../core/game/engine.ts";
import type { Bot } from "./messages.ts";
import type { Mind } from "./mind.ts";

/** Few enough that the first answer comes at once, and that a hurried round moves smoothly. */
const MOVES_AN_ANSWER = 8;
/** Worked out while the round is watched, so that hurrying it starts at full pace. */
const MOVES_IN_HAND = 2000;

/**
 * The rest of a round in which only rivals are left. One mind plays all of them ahead, and the match
 * waits for it, so the round ends the same way at any pace and on any device.
 */
export class Finale {
  private readonly minds: Mind[] = [];
  /** The moves still to make, the next one first. */
  private headings: number[] = [];
  private knowsTheEnd = false;

  constructor(private readonly game: Engine, private readonly rivals: Bot[]) {}

  get isOn(): boolean {
    const isRival = (index: number) => this.rivals.some(({ player }) => player === index);
    return this.game.world.players.every(({ out, index }) => out || isRival(index));
  }

  get ready(): boolean {
    return this.headings.length > 0 || this.knowsTheEnd;
  }

  join(mind: Mind): void {
    this.minds.push(mind);
  }

  /** The heading of the next rival that is due. */
  take(): number {
    return this.headings.shift()!;
  }

  ask(): void {
    const [mind, ...others] = this.minds;
    for (const other of others) other.stop();
    const { length } = this.headings;
    const isSettled = this.knowsTheEnd || length >= MOVES_IN_HAND || this.game.status !== "playing";
    if (mind.busy || isSettled) return;
    // A mind that has just been started plays on from the game as it stands.
    if (!mind.awake) this.headings = [];
    mind.ask(
      (answer) => {
        this.knowsTheEnd = answer.length < MOVES_AN_ANSWER;
        this.headings.push(...answer);
        this.ask();
      },
      MOVES_AN_ANSWER,
      this.rivals,
    );
  }
}
