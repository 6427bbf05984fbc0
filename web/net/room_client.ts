import { isLoopback } from "../protocol/address.ts";
import { drawCode } from "../protocol/code.ts";
import {
  type Hello,
  type Objection,
  type Refusal as ServerRefusal,
  Report,
  type Request,
  VERSION,
} from "../protocol/messages.ts";
import type { Guest, RivalLevel, RoomOptions, RoomState } from "../protocol/room_state.ts";
import { read, write } from "../protocol/wire_text.ts";
import type { Line, LineListener } from "./line.ts";
import type { LiveRound } from "./live_round.ts";
import { type RoundEvent, Rounds } from "./rounds.ts";
import { ServerClock } from "./server_clock.ts";

const PING_EVERY_MS = 1000;
/** A link that has swallowed a ping for this long is given up, and another is opened. */
const PATIENCE_MS = 3000;
/** After this many failures, with never a word from a server, there is taken to be none. */
const FIRST_TRIES = 2;
/** A token shows that there was one, so it is tried for about as long as a place is kept. */
const TRIES_WITH_TOKEN = 20;
/** A room that has been out of reach for as long as it keeps a place has probably gone. */
const LOST_AFTER_MS = 30_000;

export type Refusal = Exclude<ServerRefusal, "taken"> | "unreachable";

export type RoomEvent = RoundEvent | { type: "change" } | { type: "declined"; reason: Objection };

export interface ClientOptions {
  /** Without one, a new room is made. */
  code?: string;
  token?: string;
  /** The token of another tab, which may have been closed. */
  spare?: string;
  guest: Guest;
  /** The app's own address. */
  page: string;
  hear(event: RoomEvent): void;
  /** Milliseconds that only ever rise. */
  timer(): number;
  dial(listener: LineListener): Line;
}

/** A phone's side of a room. It knows neither sockets nor the page. */
export class RoomClient implements LineListener {
  status: "connecting" | "open" | "reconnecting" | "closed" = "connecting";
  refusal?: Refusal;
  /** Whether reconnecting has taken so long that the player should not wait. It is still tried. */
  isLost = false;
  code: string;
  /** The secret that gets this phone its seat back. */
  token?: string;
  me?: number;
  state?: RoomState;
  private readonly line: Line;
  private readonly clock: ServerClock;
  private readonly rounds: Rounds;
  private guest: Guest;
  private address?: string;
  private hidden = false;
  private failures = 0;
  private isUp = false;
  private droppedAt = 0;
  private pingedAt = 0;
  private awaitsPong = false;

  constructor(private readonly options: ClientOptions) {
    this.code = options.code ?? drawCode();
    this.token = options.token;
    this.guest = options.guest;
    this.clock = new ServerClock(options.timer);
    this.rounds = new Rounds(this, {
      now: () => {
        // Frames keep the heartbeat up too, in case they outpace the timers.
        this.pulse();
        return this.clock.now();
      },
      send: (request) => this.send(request),
      hear: options.hear,
    });
    this.line = options.dial(this);
  }

  get round(): LiveRound | undefined {
    return this.rounds.present;
  }

  get isHost(): boolean {
    return this.state !== undefined && this.state.host === this.me;
  }

  /** What friends open to join. */
  get link(): string {
    return new URL(`?room=${this.code}`, this.address ?? this.options.page).href;
  }

  get isLocalOnly(): boolean {
    return isLoopback(new URL(this.link).hostname);
  }

  introduce(guest: Guest): void {
    this.guest = guest;
    this.send({ type: "introduce", guest });
  }

  choose(chosen: RoomOptions): void {
    this.send({ type: "choose", options: chosen });
  }

  setRivals(rivals: RivalLevel[]): void {
    this.send({ type: "rivals", rivals });
  }

  start(): void {
    this.send({ type: "start" });
  }

  /** A rival steers while the player cannot see the game. */
  setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.send({ type: "hide", hidden });
    if (hidden || this.status === "closed") return;
    if (this.status === "reconnecting") this.line.redial();
    else this.ping();
  }

  /** Gives up the seat for good. */
  leave(): void {
    this.send({ type: "leave" });
    this.close();
  }

  /** Hangs up. The seat is kept for a while, as for a phone that has dropped out. */
  close(refusal?: Refusal): void {
    if (this.status === "closed") return;
    this.status = "closed";
    this.refusal = refusal;
    this.isUp = false;
    this.line.close();
    this.options.hear({ type: "change" });
  }

  opened(): void {
    const { guest, token, hidden, options: { spare } } = this;
    const creates = !this.options.code && this.status === "connecting";
    const sent = this.pingedAt = Math.floor(this.options.timer());
    this.isUp = this.awaitsPong = true;
    this.send({ type: "hello", version: VERSION, guest, creates, token, spare, hidden, sent });
  }

  lost(): void {
    this.isUp = false;
    const tries = this.token ? TRIES_WITH_TOKEN : FIRST_TRIES;
    if (this.status === "connecting" && ++this.failures >= tries) this.close("unreachable");
    if (this.status !== "open") return;
    this.status = "reconnecting";
    this.droppedAt = this.options.timer();
    this.round?.forgetUnanswered();
    this.options.hear({ type: "change" });
  }

  received(text: string): void {
    const report = read(Report, text);
    if (!report) return this.close("malformed");
    this.obey(report);
    this.pulse();
  }

  pulse(): void {
    this.noticeLoss();
    const waited = this.options.timer() - this.pingedAt;
    if (!this.isUp || waited < PING_EVERY_MS) return;
    if (!this.awaitsPong) this.ping();
    else if (waited > PATIENCE_MS) this.line.redial();
  }

  private noticeLoss(): void {
    if (this.isLost || this.status !== "reconnecting") return;
    this.isLost = this.options.timer() - this.droppedAt > LOST_AFTER_MS;
    if (this.isLost) this.options.hear({ type: "change" });
  }

  private ping(): void {
    this.pingedAt = Math.floor(this.options.timer());
    this.awaitsPong = true;
    this.send({ type: "ping", sent: this.pingedAt });
  }

  private send(message: Hello | Request): void {
    if (this.isUp) this.line.send(write(message));
  }

  private obey(report: Report): void {
    switch (report.type) {
      case "pong":
        return this.timeTrip(report);
      case "poke":
        return this.awaitsPong ? undefined : this.ping();
      case "welcome":
        // Away for too long, the phone comes back as a newcomer.
        if (report.token !== this.token) this.rounds.present = undefined;
        ({ me: this.me, token: this.token, address: this.address } = report);
        return this.timeTrip(report);
      case "state":
        this.status = "open";
        this.isLost = false;
        this.state = report.state;
        return this.options.hear({ type: "change" });
      case "declined":
        return this.options.hear(report);
      case "refused":
        if (report.reason !== "taken") return this.close(report.reason);
        this.code = drawCode();
        // Hanging up to redial will count as a failure, and is none.
        this.failures = -1;
        return this.line.redial();
      default:
        return this.rounds.obey(report);
    }
  }

  private timeTrip({ sent, now }: { sent: number; now: number }): void {
    this.awaitsPong = false;
    this.clock.learn(sent, now);
  }
}
