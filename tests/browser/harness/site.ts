import type { Files } from "../../../web/build/files.ts";
import { createHandler } from "../../../web/host/handler.ts";
import { builtSite } from "../../support/built.ts";
import { HeldRooms } from "../../support/rooms.ts";

export async function builtFiles(): Promise<Files> {
  return (await builtSite()).files;
}

export type Handler = (request: Request) => Response | Promise<Response>;

/** The real server's handler, over files in memory. */
export function handlerFor(files: Files): Handler {
  return createHandler((path) => Promise.resolve(files.get(path)));
}

/** Answers as `handler` does, but with `fault` for the addresses that match. */
export function failing(handler: Handler, pattern: RegExp, fault = unavailable): Handler {
  return (request) => pattern.test(request.url) ? fault() : handler(request);
}

const unavailable = () => new Response("", { status: 503 });

/** A server on a free loopback port. Each is an origin of its own. */
export class Site {
  /** Replace this to deploy another build, or to make the host misbehave. */
  handler: Handler;
  /** The path of every request so far. */
  readonly requests: string[] = [];
  readonly url: string;
  /** Take these away to make it a static host. */
  rooms? = new HeldRooms();
  #abort = new AbortController();
  #server: Deno.HttpServer<Deno.NetAddr>;

  constructor(handler: Handler) {
    this.handler = handler;
    this.#server = Deno.serve(
      { hostname: "127.0.0.1", port: 0, signal: this.#abort.signal, onListen() {} },
      (request) => {
        this.requests.push(new URL(request.url).pathname);
        return this.rooms?.answer(request) ?? this.handler(request);
      },
    );
    this.url = `http://localhost:${this.#server.addr.port}/`;
  }

  /** The same server by a name that browsers do not trust. */
  get insecureUrl(): string {
    return this.url.replace("localhost", "snake.test");
  }

  /** This is what offline means: the port is closed. */
  async stop(): Promise<void> {
    this.rooms?.drop();
    this.#abort.abort();
    await this.#server.finished;
  }
}
