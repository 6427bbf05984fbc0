// Parties of four on real sockets. They keep no game, so that their own work delays them little.
import { packCommand } from "../../core/game/record.ts";
import { PERIODS } from "../../core/state/clock.ts";
import { socketAddress } from "../../web/protocol/address.ts";
import { drawCode } from "../../web/protocol/code.ts";
import { Report } from "../../web/protocol/messages.ts";
import { read, write } from "../../web/protocol/wire_text.ts";
import { hello } from "../support/rooms.ts";

const TURNS_A_SECOND = 2;

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const codes = new Set();

/** Among thousands of rooms, two draw the same code now and then. A phone would draw again. */
function newCode() {
  const code = drawCode();
  return codes.has(code) ? newCode() : (codes.add(code), code);
}

class Guest {
  #waiting = new Map();

  constructor(url, address, greeting, onTurn) {
    this.socket = new WebSocket(url, { headers: { "x-real-ip": address } });
    this.socket.onopen = () => {
      this.say(hello(greeting));
      this.pings = setInterval(() => this.say({ type: "ping", sent: performance.now() }), 1000);
    };
    this.socket.onclose = () => {
      clearInterval(this.pings);
      if (!this.hasLeft) throw new Error("The server hung up on a guest. Is the machine busy?");
    };
    this.socket.onmessage = ({ data }) => {
      const report = read(Report, data);
      if (report.type === "refused") throw new Error(`A guest was refused: ${report.reason}`);
      if (report.type === "turn") onTurn(report);
      this.#waiting.get(report.type)?.(report);
      this.#waiting.delete(report.type);
    };
  }

  say(message) {
    this.hasLeft ||= message.type === "leave";
    this.socket.send(write(message));
  }

  next(type) {
    return new Promise((resolve) => this.#waiting.set(type, resolve));
  }

  /** Turns at random until `isOver`, and notes when each turn that was taken had been sent. */
  async play(player, sentAt, isOver) {
    const { startsAt } = await this.next("round");
    const { sent, now } = await this.next("pong");
    const start = startsAt - now + (sent + performance.now()) / 2;
    await sleep(Math.max(0, start - performance.now()));
    while (!isOver()) {
      const beat = Math.floor((performance.now() - start) / PERIODS.normal);
      const command = packCommand(Math.max(0, beat), Math.floor(Math.random() * 4));
      sentAt[player].push(performance.now());
      this.say({ type: "steer", round: 0, command });
      if ((await this.next("answer")).command === undefined) sentAt[player].pop();
      await sleep(Math.random() * 2000 / TURNS_A_SECOND);
    }
  }
}

/**
 * Makes a room of four, and resolves once its match has begun. Nothing kills in it, so all play on
 * until `isOver`. `onDelay` hears how long each turn took from one guest's socket to the first's.
 */
export async function startParty(server, address, isOver, onDelay) {
  const url = socketAddress(server, newCode());
  const sentAt = [[], [], [], []];
  const onTurn = ({ player }) => {
    const sent = sentAt[player].shift();
    if (sent !== undefined) onDelay(performance.now() - sent);
  };
  const guests = [];
  for (let player = 0; player < 4; player++) {
    const guest = new Guest(url, address, { creates: player === 0 }, player ? () => {} : onTurn);
    await guest.next("welcome");
    guests.push(guest);
  }
  const played = Promise.all(guests.map((guest, player) => guest.play(player, sentAt, isOver)));
  guests[0].say({ type: "choose", options: { speed: "normal", twists: ["peaceful"], rounds: 1 } });
  guests[0].say({ type: "start" });
  await guests[0].next("settled");
  return { left: played.then(() => guests.forEach((guest) => guest.say({ type: "leave" }))) };
}
