import type { Engine } from "../../core/game/engine.ts";
import type { Replay } from "../../core/game/replay.ts";
import type { Show, View } from "../paint/view.ts";
import type { Seater } from "./controller.ts";
import type { Keeper } from "./keeper.ts";
import { Match, type MatchEvent } from "./match.ts";
import { depthsOf, isUpright, misfits } from "./orientation.ts";
import type { Plan } from "./plan.ts";

/** All that a game needs to be played, loaded and ready. */
export interface Makings {
  plan: Plan;
  keeper: Keeper;
  seaters: (Seater | undefined)[];
  /** The cell that each snake began on. */
  starts: number[];
  ghost?: Replay;
}

/** The game on screen: its match, its place in storage, and which way up it is shown. */
export class Round implements Show {
  readonly match: Match;
  readonly keeper: Keeper;
  /** What the next game will be. A change of options replaces it. */
  plan: Plan;
  /** What the raced game came to in the end. */
  readonly ghostScore?: number;
  turned = false;
  private readonly starts: number[];
  private wasUpright = isUpright();

  constructor(
    { plan, keeper, seaters, starts, ghost }: Makings,
    tell: (event: MatchEvent) => void,
  ) {
    ghost?.seek(Infinity);
    this.ghostScore = ghost?.game.world.players[0].score;
    this.match = new Match(keeper.game, seaters, tell, ghost);
    this.keeper = keeper;
    this.plan = plan;
    this.starts = starts;
    // A board that was asked for by its size opens as it was given.
    this.turned = !!(plan.turns || plan.ghost) && misfits(this.game.setup);
  }

  get game(): Engine {
    return this.match.game;
  }

  /** Who steers each snake, as a record's credits have it. */
  get seats(): readonly string[] {
    const { people } = this.match;
    const bot = this.keeper.context.rival ?? "autopilot";
    return this.match.controllers.map((_, index) => people.includes(index) ? "person" : bot);
  }

  get running(): boolean {
    return this.match.running;
  }

  get view(): View {
    const { game, stepping, phase, ghost, controllers, nudge } = this.match;
    const aiming = phase === "ready" || phase === "countdown";
    const { route } = controllers[0];
    return { game, stepping, aiming, nudge, route, ghost: ghost?.game, turned: this.turned };
  }

  /** The player for each half of the screen. Two people each get the snake that began nearer. */
  get seating(): number[] {
    if (this.match.people.length !== 2) return [0, 1];
    const [first, second] = depthsOf(this.game.world.board, this.starts, this.turned);
    return first <= second ? [0, 1] : [1, 0];
  }

  /** If the screen has been turned, pauses and turns the board to suit it. Says whether it had. */
  followScreen(): boolean {
    if (this.wasUpright === isUpright()) return false;
    this.wasUpright = isUpright();
    this.turned = misfits(this.game.setup);
    this.match.pause();
    return true;
  }
}
