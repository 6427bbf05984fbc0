import { NONE } from "../../../core/base/grid.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Controller, Seat } from "../controller.ts";
import type { Finale } from "./finale.ts";
import type { Mind } from "./mind.ts";
import { isDue, isUndecided } from "./turns.ts";

/**
 * Steers one snake of several by a mind's answers. Once the mind has loaded, the match never waits
 * for it: with no answer in time the snake goes straight on, and one for a past move is dropped.
 * When the last person is out, the finale has the say.
 */
export class RivalController implements Controller {
  private askedAt = -1;
  /** The latest answer for the coming beat, and the last beat that was steered for. */
  private choice = NONE;
  private steeredFor = -1;
  private readonly me: Player;

  constructor(
    private readonly seat: Seat,
    private readonly mind: Mind,
    private readonly finale: Finale,
  ) {
    this.me = seat.game.world.players[seat.player];
    finale.join(mind);
    this.ask();
  }

  get ready(): boolean {
    return this.finale.isOn ? this.finale.ready : this.mind.awake || this.me.out;
  }

  beforeInstant(time: number): void {
    if (!isDue(this.me, time)) return;
    if (this.finale.isOn) this.choice = this.finale.take();
    this.steer();
  }

  afterFrame(): void {
    if (this.finale.isOn) this.finale.ask();
    else this.ask();
  }

  stop(): void {
    this.mind.stop();
  }

  private ask(): void {
    const { me, mind, finale, seat: { game } } = this;
    const { beats } = me;
    const { instants } = game;
    const isSettled = mind.awake && (this.askedAt === instants || this.steeredFor === beats);
    if (mind.busy || isSettled || me.out || game.status !== "playing" || finale.isOn) return;
    this.askedAt = instants;
    mind.ask(([heading]) => {
      if (finale.isOn) return;
      if (me.beats === beats && this.steeredFor !== beats) {
        this.choice = heading;
        // It keeps its mind open while another snake has a move to make first.
        const isNext = game.world.players.every(({ out, timer }) =>
          out || timer.due >= me.timer.due
        );
        if (game.instants === instants && isNext && game.world.time > 0) this.steer();
      }
      this.ask();
    });
  }

  private steer(): void {
    if (this.choice === NONE) return;
    if (isUndecided(this.me)) this.seat.give(this.choice);
    this.steeredFor = this.me.beats;
    this.choice = NONE;
  }
}
