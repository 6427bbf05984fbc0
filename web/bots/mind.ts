import type { Engine } from "../../core/game/engine.ts";
import type { Rival } from "../data/types.ts";
import type { Answer, Question } from "./messages.ts";

/** The page's end of the bot worker. One question is out at a time, so none can pile up. */
export class Mind {
  busy = false;
  /** Whether it has ever answered. */
  awake = false;

  constructor(
    private readonly worker: Pick<Worker, "postMessage" | "onmessage" | "terminate">,
    private readonly game: Engine,
    private readonly rival?: Rival,
  ) {}

  ask(
    question: Omit<Question, "setup" | "version" | "rival">,
    onAnswer: (answer: Answer) => void,
  ): void {
    this.busy = true;
    this.worker.onmessage = ({ data }) => {
      this.busy = false;
      this.awake = true;
      onAnswer(data);
    };
    const { setup, world: { version } } = this.game;
    this.worker.postMessage({ ...question, setup, version, rival: this.rival });
  }

  stop(): void {
    this.worker.onmessage = null;
    this.worker.terminate();
  }
}
