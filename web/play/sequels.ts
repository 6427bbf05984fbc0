import type { Mode } from "../../core/rules/catalog.ts";
import { STORAGE } from "../text/storage.ts";
import type { Keeper } from "./keeper.ts";
import { makeEarlier } from "./makings.ts";
import { hasSamePlayers, planAfter } from "./next_plan.ts";
import { isUpright } from "./orientation.ts";
import { type Plan, planFor } from "./plan.ts";
import type { Makings, Round } from "./round.ts";
import { championOf } from "./series.ts";
import type { Session } from "./session.ts";

/** What comes after a round, or in its place: again, the next of a match, other options, undo. */
export class Sequels {
  /** For a finished round of an undecided match, the next one, already saved. */
  private readonly waiting = new WeakMap<Round, Promise<Keeper | undefined>>();

  constructor(private readonly session: Session) {}

  /** The next game of the plan, in place of the present one. */
  async again(): Promise<boolean> {
    const { match, plan } = this.session.round!;
    const isOn = await this.replace(planAfter(plan, match.watching));
    const next = this.session.round!.match;
    if (isOn && match.phase === "ended" && next.startsItself) next.go();
    return isOn;
  }

  async undoStartOver(): Promise<void> {
    const { match, keeper, plan } = this.session.round!;
    match.pause();
    const saved = keeper.undo();
    if (saved) await this.session.resume(saved, plan);
    else this.session.listener.say(STORAGE.endedElsewhere);
  }

  /** Takes back the last move of a level at Step speed, even one that ended it. */
  async undoMove(): Promise<void> {
    const { session } = this;
    const round = session.round!;
    const { match, game, keeper } = round;
    if (!match.stepping || !keeper.context.level || game.instants === 0) return;
    if (!await session.open(makeEarlier(session.store, round))) return;
    const now = session.round!;
    now.turned = round.turned;
    now.keeper.succeed(keeper);
    now.match.resume();
  }

  /** A game's options have changed. They apply from its next game, or now if it has not begun. */
  followOptions(mode: Mode): void {
    const { round } = this.session;
    if (round?.plan.options.mode !== mode) return;
    const { daily, ghost, watch, own, level } = round.plan;
    if (!(daily || ghost || watch || own || level)) {
      this.replan(round, planFor(mode, this.session.store.settings));
    }
  }

  /** The same for a typed board, whose sheet now shows `plan`. */
  followOwnBoard(plan: Plan): void {
    if (this.session.round?.plan.own) this.replan(this.session.round, plan);
  }

  /** Saves the next round of an undecided match at once, so that the tally is never lost. */
  keepTally(round: Round): void {
    const { keeper, game, plan } = round;
    if (!keeper.series || championOf(keeper.series) !== undefined) return;
    const options = { ...game.setup, seed: undefined };
    const { rival, seats } = keeper.context;
    const same = { ...plan, options, rival, seats, target: keeper.series.target };
    const next = this.makeNext(round, same).then(({ keeper }) => {
      keeper.save();
      return keeper;
    }, () => undefined);
    this.waiting.set(round, next);
  }

  private replan(round: Round, plan: Plan): void {
    round.plan = plan;
    if (round.match.phase === "ready") this.replace(plan);
  }

  async replace(plan: Plan): Promise<boolean> {
    const { round } = this.session;
    const waiting = this.waiting.get(round!);
    const { keeper, match } = round!;
    const making = this.makeNext(round!, plan);
    if (!await this.session.open(making)) return false;
    const earlier = await waiting ?? keeper;
    // Under other players a tally means nothing, so an unfinished match stays saved as it is.
    const isOtherMatch = !!earlier.context.series && earlier.game.instants === 0 &&
      !hasSamePlayers(plan, { ...keeper.context, options: keeper.game.setup });
    if (!match.watching && !isOtherMatch) (await making).keeper.replace(earlier);
    this.session.listener.hear({ type: "change" });
    return true;
  }

  private makeNext(round: Round, plan: Plan): Promise<Makings> {
    const { keeper, game, match, turned, makings } = round;
    // Turning the screen before the start moves nobody: they sit as they did before it turned.
    const seating = turned && match.phase === "ready"
      ? makings.seatingFor?.(false, !isUpright())
      : round.seating;
    const goesOn = hasSamePlayers(plan, { ...keeper.context, options: game.setup });
    const levels = game.world.players.map(({ level }) => level);
    const series = goesOn ? { wins: [], draws: 0, ...keeper.series, levels } : undefined;
    return this.session.make(plan, series, goesOn ? seating : undefined);
  }
}
