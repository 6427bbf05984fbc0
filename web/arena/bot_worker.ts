import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { Fault } from "./entrant.ts";
import type { Answer, Question } from "./messages.ts";

const FLAGS = ["--quiet", "--no-prompt", "--no-lock", "--v8-flags=--max-old-space-size=256"];

/**
 * The arena's end of a bot's worker. That is a process rather than a `Worker`, because Deno cannot
 * stop a `Worker` in an endless loop, and one that ran out of memory would end the tournament.
 */
export class BotWorker {
  private readonly process: Deno.ChildProcess;
  private readonly questions: WritableStreamDefaultWriter;
  private readonly lines: AsyncIterator<string>;

  constructor(path: string) {
    // An import of a literal address needs no permission.
    const source = `
      import { serve } from ${JSON.stringify(import.meta.resolve("./worker.ts"))};
      serve(() => import(${JSON.stringify(pathToFileURL(path).href)}));`;
    this.process = new Deno.Command(Deno.execPath(), {
      args: ["run", ...FLAGS, `data:text/javascript,${encodeURIComponent(source)}`],
      cwd: dirname(path),
      env: { NO_COLOR: "1" },
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    this.questions = this.process.stdin.getWriter();
    const input = Readable.from(this.process.stdout);
    this.lines = createInterface({ input })[Symbol.asyncIterator]();
  }

  /** If the worker has stopped, its next answer says so. */
  ask(question: Question): void {
    this.questions.write(new TextEncoder().encode(`${JSON.stringify(question)}\n`)).catch(() => {});
  }

  /** Throws a `Fault` for a bad answer, or for none within `ms`. */
  async answer(ms: number, silence: string): Promise<Answer> {
    const late = Promise.withResolvers<never>();
    const timer = setTimeout(() => late.reject(new Fault(`${silence} within ${ms} ms`)), ms);
    const { done, value } = await Promise.race([this.lines.next(), late.promise]);
    clearTimeout(timer);
    if (done) throw new Fault("stopped: it exited, ran out of memory, or threw between moves");
    const answer = parse(value);
    if (answer.fault) throw new Fault(answer.fault);
    return answer;
  }

  stop(): Promise<unknown> {
    try {
      this.process.kill("SIGKILL");
    } catch {
      // It has ended already.
    }
    return this.process.status;
  }
}

function parse(line: string): Answer {
  try {
    return Object(JSON.parse(line));
  } catch {
    return {};
  }
}
