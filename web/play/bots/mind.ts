import type { Seat } from "../controller.ts";
import type { Answer, Bot, BotKind } from "./messages.ts";

export type Channel = Pick<Worker, "postMessage" | "onmessage" | "onerror" | "terminate">;

/** The page's end of a bot's worker. One question is out at a time, so none can pile up. */
export class Mind {
  busy = false;
  /** Whether it has ever answered. */
  awake = false;
  private worker?: Channel;
  /** How many of each player's commands the worker has been sent. */
  private sent: number[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly kind: BotKind,
    private readonly spawn: () => Channel,
  ) {}

  /** Asks about its own snake, unless it is given other `bots`. */
  ask(onAnswer: (answer: Answer) => void, ahead?: number, bots?: Bot[]): void {
    const { kind, seat: { game: { setup, logs, instants, world: { version } }, player } } = this;
    bots ??= [{ player, kind }];
    const worker = this.worker ??= this.spawn();
    worker.onmessage = ({ data }) => {
      this.busy = false;
      this.awake = true;
      onAnswer(data);
    };
    worker.onerror = () => {
      this.stop();
      this.seat.fail();
    };
    const commands = logs.map((log, index) => log.from(this.sent[index] ?? 0));
    this.sent = logs.map(({ length }) => length);
    this.busy = true;
    worker.postMessage({ setup, version, bots, commands, instants, ahead });
  }

  /** Another question would start a new worker. */
  stop(): void {
    const { worker } = this;
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    this.worker = undefined;
    this.busy = this.awake = false;
    this.sent = [];
  }
}
