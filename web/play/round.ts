import type { Engine } from "../../core/game/engine.ts";
import type { Replay } from "../../core/game/replay.ts";
import { seatsOf } from "../data/scoring.ts";
import type { Show, View } from "../paint/view.ts";
import type { Seater } from "./controller.ts";
import type { Keeper } from "./keeper.ts";
import { Match, type MatchEvent } from "./match.ts";
import { isUpright, misfits } from "./orientation.ts";
import type { Plan } from "./plan.ts";

/** All that a game needs to be played, loaded and ready. */
export interface Makings {
  plan: Plan;
  keeper: Keeper;
  seaters: (Seater | undefined)[];
  /** The player for each corner of the screen, whichever way up the board and the screen are. */
  seatingFor?(turned: boolean, upright?: boolean): number[];
  creature?: View["creature"];
  ghost?: Replay;
  /** What the raced game came to in the end. */
  ghostScore?: number;
}

/** The game on screen: its match, its place in storage, and which way up it is shown. */
export class Round implements Show {
  readonly match: Match;
  readonly keeper: Keeper;
  /** What the next game will be. A change of options replaces it. */
  plan: Plan;
  turned = false;
  #wasUpright = isUpright();

  constructor(readonly makings: Makings, tell: (event: MatchEvent) => void) {
    const { plan, keeper, seaters, ghost } = makings;
    this.match = new Match(keeper.game, seaters, tell, ghost);
    this.keeper = keeper;
    this.plan = plan;
    // A board that was asked for by its size opens as it was given.
    this.turned = !!(plan.turns || plan.ghost || plan.daily) && misfits(this.game.setup);
  }

  get game(): Engine {
    return this.match.game;
  }

  /** Who steers each snake, as a record's credits have it. */
  get seats(): readonly string[] {
    return this.match.watching
      ? ["autopilot"]
      : seatsOf(this.keeper.context, this.game.setup.players);
  }

  get running(): boolean {
    return this.match.running;
  }

  get view(): View {
    const { game, stepping, phase, ghost, controllers, nudge } = this.match;
    const aiming = phase === "ready" || phase === "countdown";
    const { route } = controllers[0];
    const { turned, makings: { creature } } = this;
    return { game, stepping, aiming, nudge, route, ghost: ghost?.game, turned, creature };
  }

  get seating(): number[] {
    return this.makings.seatingFor?.(this.turned) ?? [0, 0, 0, 0];
  }

  /** If the screen has been turned, pauses and turns the board to suit it. Says whether it had. */
  followScreen(): boolean {
    if (this.#wasUpright === isUpright()) return false;
    this.#wasUpright = isUpright();
    this.turned = misfits(this.game.setup);
    this.match.pause();
    return true;
  }
}
