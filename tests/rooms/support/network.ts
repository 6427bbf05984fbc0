// The real server and the real phones' code, joined by simulated links in simulated time.
import { Random } from "../../../core/base/random.ts";
import { Hub } from "../../../web/host/rooms/hub.ts";
import { RoomClient } from "../../../web/net/room_client.ts";

const REDIAL_MS = 250;

export class Network {
  now = 0;
  phones: Phone[] = [];
  /** The ways up of sockets that phones have closed. */
  abandoned = [];
  readonly random: Random;
  readonly hub: Hub;

  /** A message takes `delay` one way, give or take `jitter`. Time passes in frames of `frame`. */
  constructor(readonly options = {}) {
    this.random = new Random(options.seed ?? 1);
    this.hub = new Hub({
      now: () => this.now,
      drawSeed: () => this.random.below(2 ** 32),
      report(error) {
        throw error;
      },
    });
  }

  /** Makes a room, or joins the one with `code`, and waits for the answer. */
  join(options = {}): Phone {
    const phone = new Phone(this, options);
    this.phones.push(phone);
    this.until(() => phone.room.status !== "connecting");
    return phone;
  }

  /** A room of so many people. The first has made it. */
  gather(count: number, options = {}): Phone[] {
    const host = this.join(options);
    const guests = Array.from({ length: count - 1 }, () => this.join({ code: host.room.code }));
    return [host, ...guests];
  }

  /** Starts a match, and waits until all who are in touch have heard of it. */
  start(host: Phone, options = {}, rivals = []): void {
    const before = host.room.round;
    host.room.choose({ speed: "normal", twists: [], rounds: 1, ...options });
    host.room.setRivals(rivals);
    host.room.start();
    this.until(() => host.room.round !== before);
    this.run(2 * ((this.options.delay ?? 0) + (this.options.jitter ?? 0)) + 1);
  }

  roomOf(phone: Phone) {
    return this.hub.find(phone.room.code);
  }

  /** The server's game. */
  gameOf(phone: Phone) {
    return this.roomOf(phone).match.round.timeline.certain;
  }

  run(ms: number): void {
    const end = this.now + ms;
    while (this.now < end) this.step();
  }

  until(isDone: () => unknown, patience = 700_000): void {
    const end = this.now + patience;
    while (!isDone()) {
      if (this.now > end) throw new Error(`Still waiting for ${isDone}`);
      this.step();
    }
  }

  step(): void {
    this.now += this.options.frame ?? 20;
    for (const phone of this.phones) phone.link?.up.deliver();
    for (const pipe of this.abandoned) pipe.deliver();
    this.hub.tick();
    for (const phone of this.phones) phone.frame();
  }
}

/** One direction of a socket. As with TCP, a slow message holds up those behind it. */
class Pipe {
  #queue = [];

  constructor(private readonly phone: Phone) {}

  send(arrive: () => void): void {
    const { now, random, options: { delay = 0, jitter = 0 } } = this.phone.network;
    this.#queue.push({ at: now + delay + random.between(-jitter, jitter), arrive });
  }

  deliver(): void {
    const { network: { now }, stalledUntil } = this.phone;
    while (now >= stalledUntil && this.#queue[0]?.at <= now) this.#queue.shift().arrive();
  }
}

export class Phone {
  room: RoomClient;
  link?;
  /** All that its room has told it. */
  events = [];
  repairs = 0;
  /** What has crossed its link, both ways. */
  traffic = { messages: 0, characters: 0 };
  /** Called on each frame, once the game is up to date. */
  play?: (round) => void;
  /** Until then, its link holds every message back, or it can open none. */
  stalledUntil = 0;
  offlineUntil = 0;
  /** Asleep, it runs no code and its timer stands still. */
  isAsleep = false;
  #timer: number;
  #timedAt: number;
  #isDialling = false;

  constructor(readonly network: Network, readonly options) {
    this.#timer = options.timerAt ?? 0;
    this.#timedAt = network.now;
    this.open(options);
  }

  get records() {
    return this.events.filter(({ type }) => type === "record");
  }

  open({ code, token, spare }): void {
    this.room = new RoomClient({
      code,
      token,
      spare,
      guest: { name: this.options.name ?? "Ann", look: "" },
      page: "http://localhost:8000/",
      timer: () => this.#timer,
      hear: (event) => this.events.push(event),
      dial: () => ({
        send: (text) => this.send(text),
        redial: () => this.cut(0),
        close: () => (this.#hangUp(), this.#isDialling = false),
      }),
    });
    this.#isDialling = true;
  }

  /** Sends anything at all on its socket. */
  send(message): void {
    const { up, connection } = this.link;
    const data = message?.constructor === Object ? JSON.stringify(message) : message;
    if (data === `{"type":"repair"}`) this.repairs++;
    this.#count(data);
    up.send(() => connection.receive(data));
  }

  /** The socket closes, and no other can be opened for `ms`. */
  cut(ms: number): void {
    this.offlineUntil = Math.max(this.offlineUntil, this.network.now + ms);
    if (!this.link) return;
    this.#hangUp();
    this.room.lost();
  }

  /** The socket stays open at both ends, and carries nothing ever again. */
  swallow(): void {
    this.link.up.deliver = this.link.down.deliver = () => {};
  }

  reload(): void {
    const { code, token } = this.room;
    this.room.close();
    this.open({ code, token });
  }

  frame(): void {
    const { now } = this.network;
    if (!this.isAsleep) this.#timer += (now - this.#timedAt) * (this.options.pace ?? 1);
    this.#timedAt = now;
    if (this.isAsleep) return;
    if (!this.link && this.#isDialling && now >= this.offlineUntil) this.#connect();
    this.link?.down.deliver();
    this.room.pulse();
    const { round } = this.room;
    round?.update();
    if (round?.player !== undefined && !round.result) this.play?.(round);
  }

  #connect(): void {
    const link = this.link = { up: new Pipe(this), down: new Pipe(this), bufferedAmount: 0 };
    link.send = (text) => link.down.send(() => link === this.link && this.#hear(text));
    link.close = () => link.down.send(() => link === this.link && this.cut(REDIAL_MS));
    const { address = "192.0.2.1" } = this.options;
    link.connection = this.network.hub.connect(link, { code: this.room.code, address });
    this.room.opened();
  }

  #hear(text: string): void {
    this.#count(text);
    this.room.received(text);
  }

  #count(text: string): void {
    this.traffic.messages++;
    this.traffic.characters += text.length;
  }

  /** What was on its way may arrive, if the link still carries anything. */
  #hangUp(): void {
    const { link } = this;
    if (!link) return;
    this.link = undefined;
    link.up.send(() => link.connection.close());
    this.network.abandoned.push(link.up);
  }
}

/** Steers clear of what it can see, and now and then turns for no reason, at any moment of a beat. */
export function wanderer(random: Random, turnsInAHundred = 4, onTurn = () => {}) {
  return (round) => {
    const { board, players } = round.game.world;
    const { snake, steering, out } = players[round.player];
    if (out || steering.upcoming !== steering.heading) return;
    const isOpen = (way) => {
      const cell = board.next(snake.head, way);
      return !board.stops(cell) && board.segmentsOn(cell) === 0;
    };
    if (random.below(100) >= (isOpen(steering.heading) ? turnsInAHundred : 50)) return;
    const ways = [1, 3].map((turn) => (steering.heading + turn) % 4).filter(isOpen);
    if (ways.length === 0) return;
    const way = ways[random.below(ways.length)];
    if (round.give(way)) onTurn(round, way);
  };
}
