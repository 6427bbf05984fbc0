import {
  Greeting,
  Hello,
  type Refusal,
  type Report,
  Request,
  VERSION,
} from "../../protocol/messages.ts";
import { read, write } from "../../protocol/wire_text.ts";
import { Allowance } from "./allowance.ts";
import { LIMITS } from "./limits.ts";

/** The little of a socket that the rooms need. */
export interface Wire {
  send(text: string): void;
  close(): void;
  readonly bufferedAmount: number;
}

/** Who a connection's messages go to, once its hello has been accepted. */
export interface Listener {
  hear(request: Request): void;
  dropped(): void;
}

export interface Door {
  now(): number;
  greet(connection: Connection, hello: Hello): Listener | Refusal;
  closed(connection: Connection): void;
}

/** One socket. Only whole, well-formed messages at a fair rate get past it. */
export class Connection {
  readonly openedAt: number;
  heardAt: number;
  private pokedAt = 0;
  private isOpen = true;
  private listener?: Listener;
  private readonly allowance: Allowance;

  /** `lanAddress` is for a page on the serving computer. */
  constructor(
    private readonly wire: Wire,
    private readonly door: Door,
    readonly lanAddress?: string,
  ) {
    this.openedAt = this.heardAt = door.now();
    this.allowance = new Allowance(LIMITS.messages, this.heardAt);
  }

  receive(data: unknown): void {
    if (!this.isOpen) return;
    if (typeof data !== "string") return this.refuse("malformed");
    if (data.length > LIMITS.messageLength) return this.refuse("malformed");
    const now = this.heardAt = this.door.now();
    if (!this.listener) return this.greet(data);
    const request = read(Request, data);
    if (!request) return this.refuse("malformed");
    const cost = request.type === "repair" ? LIMITS.repairCost : 1;
    if (this.allowance.spend(now, cost)) this.listener.hear(request);
    else this.refuse("flooding");
  }

  tell(report: Report): void {
    this.send(write(report));
  }

  send(text: string): void {
    if (this.isOpen) this.wire.send(text);
  }

  /** Hangs up on a phone that has stopped talking or reading. It may come back. */
  watch(now: number): void {
    const silence = now - this.heardAt;
    if (silence > LIMITS.silence || this.wire.bufferedAmount > LIMITS.unread) return this.close();
    if (!this.listener || Math.min(silence, now - this.pokedAt) < LIMITS.poke) return;
    this.pokedAt = now;
    this.tell({ type: "poke" });
  }

  /** A browser cannot read why a handshake failed, so the reason goes in a last message. */
  refuse(reason: Refusal): void {
    this.tell({ type: "refused", reason });
    this.close();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.wire.close();
    this.listener?.dropped();
    this.door.closed(this);
  }

  private greet(text: string): void {
    const version = read(Greeting, text)?.version ?? VERSION;
    if (version !== VERSION) return this.refuse(version < VERSION ? "outdated" : "server-outdated");
    const hello = read(Hello, text);
    const outcome = hello ? this.door.greet(this, hello) : "malformed";
    if (typeof outcome === "string") this.refuse(outcome);
    else this.listener = outcome;
  }
}
