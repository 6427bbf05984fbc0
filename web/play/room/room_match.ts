import type { Heading } from "../../../core/base/grid.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { GameEvent } from "../../../core/state/journal.ts";
import type { LiveRound } from "../../net/mod.ts";
import { haloing } from "../../paint/snake/haloed.ts";
import { PredictedCreature } from "../../paint/snake/predicted.ts";
import type { Show, View } from "../../paint/view.ts";
import { Clock, type Ticking } from "../clock.ts";
import { LINGER_MS, type MatchEvent, OPENING_BEAT_MS, type Phase } from "../match.ts";
import { fromScreen, misfits } from "../orientation.ts";
import { Person } from "../person.ts";
import { Likeness } from "./likeness.ts";

/** One round of a room's match, as this phone shows and steers it. The server has the clock. */
export class RoomMatch implements Show, Ticking {
  phase: Phase;
  /** The number that the countdown shows. */
  count: number;
  private readonly person?: Person;
  private readonly likeness: Likeness;
  private readonly creature: View["creature"];
  private readonly news: () => GameEvent[];
  /** What is left of the wait before the result. */
  private linger: number;

  constructor(readonly round: LiveRound, private readonly listener: (event: MatchEvent) => void) {
    const { game, player } = round;
    round.update();
    this.phase = this.phaseNow();
    this.count = Math.ceil(round.wait / OPENING_BEAT_MS);
    this.linger = this.inPlay ? LINGER_MS : 0;
    this.likeness = new Likeness(game);
    this.creature = haloing(player, (...parts) => new PredictedCreature(...parts));
    this.news = game.world.journal.reader();
    if (player !== undefined) {
      this.person = new Person({ game, player, give: (action) => round.give(action), fail() {} });
    }
    new Clock(this).wind();
  }

  get game(): Engine {
    return this.round.game;
  }

  /** The player that this phone steers, unless it only watches. */
  get people(): number[] {
    return this.round.player === undefined ? [] : [this.round.player];
  }

  get inPlay(): boolean {
    return this.phase !== "ended";
  }

  get running(): boolean {
    return this.inPlay || this.linger > 0;
  }

  /** Nothing pauses, so the board follows the phone whenever that turns. */
  get turned(): boolean {
    return misfits(this.game.setup);
  }

  get view(): View {
    const { likeness, game, phase, turned } = this;
    likeness.follow(game);
    return { game: likeness.game, aiming: phase === "countdown", turned, creature: this.creature };
  }

  steer(headingOnScreen: Heading): void {
    const { person, phase } = this;
    if (!person || !this.inPlay) return;
    const heading = fromScreen(headingOnScreen, this.turned);
    if (phase === "countdown" ? person.aim(heading) : person.turn(heading)) {
      this.listener({ type: "turn" });
    }
  }

  changeSpeed(by: 1 | -1): void {
    if (this.inPlay && this.person?.changeSpeed(by)) this.listener({ type: "change" });
  }

  /** For good: the round is leaving the screen. */
  stop(): void {
    this.phase = "ended";
    this.linger = 0;
  }

  tick(ms: number): void {
    if (!this.inPlay) {
      if ((this.linger -= ms) <= 0) this.listener({ type: "result" });
      return;
    }
    const { round, phase, count, game: { instants } } = this;
    round.update();
    this.phase = this.phaseNow();
    this.count = Math.ceil(round.wait / OPENING_BEAT_MS);
    if (this.count < count) this.listener({ type: this.count > 0 ? "count" : "go" });
    for (const event of this.news()) this.listener(event);
    if (this.phase !== phase || this.game.instants !== instants) this.listener({ type: "change" });
  }

  private phaseNow(): Phase {
    const { game, wait } = this.round;
    return game.status !== "playing" ? "ended" : wait > 0 ? "countdown" : "playing";
  }
}
