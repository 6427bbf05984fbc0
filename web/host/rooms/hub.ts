import { parseCode } from "../../protocol/code.ts";
import type { Hello, Refusal } from "../../protocol/messages.ts";
import type { Seat } from "../../protocol/room_state.ts";
import { Allowance } from "./allowance.ts";
import { Connection, type Listener, type Wire } from "./connection.ts";
import { LIMITS } from "./limits.ts";
import { Room } from "./room.ts";

/** How often `tick` is to be called. */
export const TICK_MS = 20;
const WATCH_EVERY_MS = 250;

export interface Caller {
  /** The code in the socket's address, as it came. */
  code: string;
  /** The network address that limits are counted by. */
  address: string;
  lanAddress?: string;
}

export interface Surroundings {
  /** Milliseconds that only ever rise. */
  now(): number;
  drawSeed(): number;
  /** Hears of a fault in the server's own code. */
  report(error: unknown): void;
}

/** What one network address has used. */
interface Account {
  connections: number;
  readonly arrivals: Allowance;
  readonly guesses: Allowance;
}

interface Entry {
  readonly code: string;
  readonly room: Room;
  /** The address that made it. */
  readonly maker: string;
}

/** All the rooms of one process, and the limits that they share. */
export class Hub {
  private readonly entries = new Map<string, Entry>();
  private readonly connections = new Set<Connection>();
  private readonly accounts = new Map<string, Account>();
  private watchedAt = 0;
  /** Where the rivals' turns to think begin. */
  private nextToThink = 0;

  constructor(private readonly around: Surroundings) {}

  /** Whether there is nothing for `tick` to do. */
  get isEmpty(): boolean {
    return this.entries.size + this.connections.size + this.accounts.size === 0;
  }

  find(code: string): Room | undefined {
    return this.entries.get(code)?.room;
  }

  connect(wire: Wire, caller: Caller): Connection {
    const account = this.accountOf(caller.address);
    const connection = new Connection(wire, {
      now: this.around.now,
      greet: (connection, hello) => this.greet(connection, hello, caller),
      closed: (connection) => {
        this.connections.delete(connection);
        account.connections--;
      },
    }, caller.lanAddress);
    this.connections.add(connection);
    const isWelcome = ++account.connections <= LIMITS.connectionsAnAddress &&
      this.connections.size <= LIMITS.connections && account.arrivals.spend(this.around.now());
    if (!isWelcome) connection.refuse("busy");
    return connection;
  }

  tick(): void {
    const now = this.around.now();
    if (now - this.watchedAt >= WATCH_EVERY_MS) this.watch(now);
    const playing: Entry[] = [];
    for (const entry of this.entries.values()) {
      this.guard(entry, () => entry.room.tick(now));
      if (entry.room.running) playing.push(entry);
    }
    this.think(playing, now);
  }

  /** Rivals share a slice of each tick, in turn. One that gets none of it in time goes straight on. */
  private think(playing: Entry[], now: number): void {
    const deadline = this.around.now() + LIMITS.thinking;
    const hasTime = () => this.around.now() < deadline;
    // Rivals were counted when their matches began. Any number of phones may drop out at once.
    for (const kind of ["rivals", "stand-ins"] as const) {
      for (let left = playing.length; left > 0 && hasTime(); left--) {
        const entry = playing[this.nextToThink++ % playing.length];
        this.guard(entry, () => entry.room.running?.think(kind, now, hasTime));
      }
    }
  }

  private watch(now: number): void {
    this.watchedAt = now;
    for (const connection of this.connections) connection.watch(now);
    for (const entry of this.entries.values()) {
      if (now - entry.room.activeAt > LIMITS.idle) this.shut(entry, "idle");
    }
    for (const [address, { connections, arrivals, guesses }] of this.accounts) {
      const isSettled = connections === 0 && arrivals.isFull(now) && guesses.isFull(now);
      if (isSettled) this.accounts.delete(address);
    }
  }

  private greet(connection: Connection, hello: Hello, caller: Caller): Listener | Refusal {
    const entry = this.entryFor(hello, caller);
    if (typeof entry === "string") return entry;
    const { room } = entry;
    const { now } = this.around;
    const place = room.admit(connection, hello, now());
    if (typeof place === "string") return place;
    return {
      hear: (request) => this.guard(entry, () => room.hear(place, request, now())),
      dropped: () => room.drop(place, now()),
    };
  }

  private entryFor(hello: Hello, caller: Caller): Entry | Refusal {
    const code = parseCode(caller.code);
    const entry = this.entries.get(code ?? "");
    const { creates } = hello;
    if (entry?.room.roster.claimedBy(hello, this.around.now())) return entry;
    // Out of guesses, a right code is refused too: to let it in would say that it was right.
    const { guesses } = this.accountOf(caller.address);
    if (!guesses.has(this.around.now())) return "guessing";
    if (entry && !creates) return entry;
    guesses.spend(this.around.now());
    if (entry) return "taken";
    return code && creates ? this.create(code, caller.address) : "unknown";
  }

  private create(code: string, maker: string): Entry | Refusal {
    const hasSpace = this.makeSpace(this.madeBy(maker), LIMITS.roomsAnAddress) &&
      this.makeSpace([...this.entries.values()], LIMITS.rooms);
    if (!hasSpace) return "busy";
    const canSeat = (seats: Seat[]) => this.canSeat(seats, maker);
    const room = new Room({ drawSeed: this.around.drawSeed, canSeat }, this.around.now());
    const entry = { code, room, maker };
    this.entries.set(code, entry);
    return entry;
  }

  /** At a limit, the room that has stood empty for longest makes way. */
  private makeSpace(entries: Entry[], limit: number): boolean {
    if (entries.length < limit) return true;
    const [stalest] = entries.filter(({ room }) => room.roster.places.length === 0)
      .sort((a, b) => a.room.activeAt - b.room.activeAt);
    if (stalest) this.shut(stalest, "idle");
    return stalest !== undefined;
  }

  private canSeat(seats: Seat[], maker: string): boolean {
    const fits = (entries: Entry[], limit: number) =>
      weigh([...seats, ...entries.flatMap(({ room }) => room.running?.standings.seats ?? [])]) <=
        limit;
    return weigh(seats) === 0 || fits(this.madeBy(maker), LIMITS.rivalsAnAddress) &&
        fits([...this.entries.values()], LIMITS.rivals);
  }

  private madeBy(address: string): Entry[] {
    return [...this.entries.values()].filter(({ maker }) => maker === address);
  }

  private accountOf(address: string): Account {
    const now = this.around.now();
    const account = this.accounts.get(address) ?? {
      connections: 0,
      arrivals: new Allowance(LIMITS.arrivalsAnAddress, now),
      guesses: new Allowance(LIMITS.guessesAnAddress, now),
    };
    this.accounts.set(address, account);
    return account;
  }

  /** A fault in one room ends that room, and no other. */
  private guard(entry: Entry, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.around.report(error);
      this.shut(entry, "unknown");
    }
  }

  private shut({ code, room }: Entry, reason: Refusal): void {
    this.entries.delete(code);
    room.close(reason);
  }
}

function weigh(seats: Seat[]): number {
  return seats.reduce((sum, { rival }) => sum + (rival ? LIMITS.rivalWeights[rival] : 0), 0);
}
