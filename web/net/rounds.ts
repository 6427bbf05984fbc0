import type { GameRecord } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import type { ReportOf, Request } from "../protocol/messages.ts";
import type { Seat } from "../protocol/room_state.ts";
import { LiveRound } from "./live_round.ts";

export type RoundEvent =
  | { type: "round" }
  /** Once for each finished round. A reload tells it again, under the same id. */
  | { type: "record"; id: string; record: GameRecord; seats: Seat[]; winner: number | null };

interface Room {
  readonly code: string;
  readonly me?: number;
  readonly status: string;
}

interface Channel {
  /** The server's time. */
  now(): number;
  send(request: Request): void;
  hear(event: RoundEvent): void;
}

/** Which of a room's rounds is on. It asks for repairs, and hands over each finished record. */
export class Rounds {
  present?: LiveRound;
  private isRepairing = false;
  private readonly recorded = new Set<number>();

  constructor(private readonly room: Room, private readonly channel: Channel) {}

  obey(report: ReportOf<"turn" | "answer" | "settled" | "round" | "played">): void {
    switch (report.type) {
      case "turn":
        return this.present?.hearTurn(report);
      case "answer":
        return this.present?.hearAnswer(report);
      case "settled":
        return this.settle(report);
      case "round":
        return this.takeUp(report);
      case "played":
        return this.handOver(report, decodeRecord(report.record));
    }
  }

  private settle(report: ReportOf<"settled">): void {
    const round = this.present;
    if (!round || this.isRepairing) return;
    this.isRepairing = !round.settle(report);
    if (this.isRepairing) this.channel.send({ type: "repair" });
    else if (round.result) this.handOver(round, round.certain.record());
  }

  private takeUp(report: ReportOf<"round">): void {
    const { room, channel } = this;
    const { number, seats } = report;
    const record = decodeRecord(report.record);
    this.isRepairing = false;
    if (this.present?.number === number) this.present.repair(report);
    else {
      const seat = seats.findIndex(({ member }) => member === room.me);
      this.present = new LiveRound(report, this.idOf(number, record), seat < 0 ? undefined : seat, {
        now: channel.now,
        isConnected: () => room.status === "open",
        send: (command) => channel.send({ type: "steer", round: number, command }),
      });
      channel.hear({ type: "round" });
    }
    this.handOver(report, record);
  }

  private handOver(
    { number, seats, result }: Pick<LiveRound, "number" | "seats" | "result">,
    record: GameRecord,
  ): void {
    if (!result || this.recorded.has(number)) return;
    this.recorded.add(number);
    const id = this.idOf(number, record);
    this.channel.hear({ type: "record", id, record, seats, winner: result.winner });
  }

  private idOf(number: number, { setup }: GameRecord): string {
    return `${this.room.code}-${number}-${setup.seed}`;
  }
}
