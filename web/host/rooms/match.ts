import { createEngine } from "../../../core/game/create.ts";
import type { GameOptions } from "../../../core/game/options.ts";
import { FASTER, packCommand, SLOWER } from "../../../core/game/record.ts";
import { duelBoard } from "../../../core/rules/catalog.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Report, ReportOf } from "../../protocol/messages.ts";
import type { RoomOptions, Seat, Standings } from "../../protocol/room_state.ts";
import { LIMITS } from "./limits.ts";
import { Referee } from "./referee.ts";

const COUNTDOWN_MS = 2100;
/** How long a round's result stays before the next round. */
const INTERVAL_MS = 3000;
/** The rival that steers for a person who is away. */
const STAND_IN = "normal";

/** What a match needs of its room. */
export interface Venue {
  tell(report: Report): void;
  standingsChanged(): void;
  presenceOf(member: number): "here" | "away" | "gone";
  drawSeed(): number;
  /** Rounds are numbered through all of a room's matches. */
  nextRoundNumber(): number;
}

/** Rounds, one after another, until somebody has won enough of them. */
export class Match {
  readonly standings: Standings;
  round: Referee;
  /** The rounds before the present one. */
  readonly played: ReportOf<"played">[] = [];
  private endedAt?: number;
  /** By player, when its person was last here. */
  private readonly seenAt: number[];
  /** When a person last had a snake on the board. */
  private contestedAt: number;

  constructor(
    private readonly seats: Seat[],
    private readonly options: RoomOptions,
    private readonly venue: Venue,
    now: number,
  ) {
    const wins = seats.map(() => 0);
    this.standings = {
      seats,
      wins,
      draws: 0,
      target: options.rounds,
      over: false,
      champion: null,
      standIns: [],
    };
    this.seenAt = seats.map(() => now);
    this.contestedAt = now;
    this.round = this.openRound(now);
  }

  /** The snake that a member steers, or -1. */
  playerOf(id: number): number {
    return this.seats.findIndex(({ member }) => member === id);
  }

  tick(now: number): void {
    if (this.standings.over) return;
    const { round } = this;
    if (this.endedAt !== undefined) {
      if (now >= this.endedAt + INTERVAL_MS) this.nextRound(now);
      return;
    }
    round.tick(now);
    const attended = this.attended(now);
    const isDeserted = attended.length === 0;
    if (attended.some(({ out }) => !out)) this.contestedAt = now;
    const calledFor = round.result ? undefined : this.reasonToCall(isDeserted, now);
    if (calledFor) round.call();
    if (!round.result) return;
    const standIns = [...this.seats.keys()].filter((player) => this.hasStandIn(player));
    Object.assign(this.standings, { calledFor, standIns });
    this.score(round.result.winner, isDeserted, now);
  }

  /** Gives each rival of one kind its turn to think, for as long as `hasTime`. */
  think(kind: "rivals" | "stand-ins", now: number, hasTime: () => boolean): void {
    if (this.round.result) return;
    this.seats.forEach(({ rival }, player) => {
      const level = kind === "rivals" ? rival : this.hasStandIn(player) && STAND_IN;
      if (level && hasTime()) this.round.think(player, level, now);
    });
  }

  private hasStandIn(player: number): boolean {
    const { member } = this.seats[player];
    return member !== undefined && this.venue.presenceOf(member) !== "here";
  }

  private reasonToCall(isDeserted: boolean, now: number): Standings["calledFor"] {
    if (isDeserted) return "deserted";
    if (now - this.contestedAt > LIMITS.rivalsAlone) return "rivals";
    return now - this.round.startsAt > LIMITS.roundTime ? "time" : undefined;
  }

  /** The snakes of the people who are here, or may well be back in a moment. */
  private attended(now: number): Player[] {
    return this.seats.flatMap(({ member }, player) => {
      const presence = member === undefined ? "gone" : this.venue.presenceOf(member);
      if (presence === "here") this.seenAt[player] = now;
      const isExpected = presence !== "gone" && now - this.seenAt[player] <= LIMITS.absence;
      return isExpected ? [this.round.players[player]] : [];
    });
  }

  private score(winner: number | null, isDeserted: boolean, now: number): void {
    const { standings } = this;
    if (winner === null) standings.draws++;
    else if (++standings.wins[winner] >= standings.target) standings.champion = winner;
    standings.over = standings.champion !== null || isDeserted ||
      this.played.length + 1 >= LIMITS.rounds;
    this.endedAt = now;
    this.venue.standingsChanged();
  }

  private nextRound(now: number): void {
    const { number, seats, record, result } = this.round.describe();
    const levels = this.round.players.map(({ level }) => level);
    this.played.push({ type: "played", number, seats, record, result: result! });
    this.endedAt = undefined;
    this.contestedAt = now;
    this.round = this.openRound(now);
    // Each keeps the speed that they chose, by commands, so that the record holds it.
    this.round.players.forEach(({ index, level }) => {
      const by = levels[index] - level;
      const change = packCommand(0, by > 0 ? FASTER : SLOWER);
      this.round.timeline.pending[index]?.push(...Array(Math.abs(by)).fill(change));
    });
    this.venue.tell(this.round.describe());
  }

  private openRound(now: number): Referee {
    const { seats, venue } = this;
    const game = createEngine(gameOptions(this.options, seats.length, venue.drawSeed()));
    game.credits = {
      seats: seats.map(({ rival }) => rival ?? "person"),
      names: seats.map(({ name }) => name),
    };
    return new Referee(venue.nextRoundNumber(), game, seats, now + COUNTDOWN_MS, venue.tell);
  }
}

export function gameOptions(
  { speed, twists, maze }: RoomOptions,
  players: number,
  seed: number,
): GameOptions {
  const [width, height] = duelBoard(players);
  return { mode: "duel", seed, width, height, speed, twists, maze, players: players as 2 | 3 | 4 };
}
