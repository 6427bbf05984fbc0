// Numbered games that use only what the first release had. A fixture holds what the release made of
// the first few hundred, so nothing here may change what a number plays.
import { createHash } from "node:crypto";
import { Random } from "../../../core/base/random.ts";
import { releasedPart } from "../../support/released.ts";
import { forager, wary } from "./players.ts";

const TWISTS = ["wrap", "maze", "walls", "portals", "feast", "rush"];
const MAX_ROUNDS = 400;

export class ReleasedGame {
  rounds = 0;

  constructor(number) {
    this.random = new Random(number);
    const mode = ["classic", "duel", "classic", "duel", "chase"][number % 5];
    const speed = this.pick(["slow", "normal", "fast", ...mode === "classic" ? ["step"] : []]);
    this.options = { mode, seed: this.random.below(2 ** 32), speed, ...this[mode]() };
  }

  classic() {
    if (this.oneIn(2)) return { ...this.size(8, 16), twists: this.twists() };
    // Small enough to be filled.
    const { width, height } = this.size(1, 5);
    const cell = () => [this.random.below(height), this.random.below(width)];
    const food = Array.from({ length: this.random.below(30) }, () => ({ cell: cell() }));
    const twists = ["wrap", "walls", "feast", "rush"].filter(() => this.oneIn(4));
    return { width, height, twists, ...(this.oneIn(2) && { layout: { food } }) };
  }

  duel() {
    const options = { ...this.size(12, 24), twists: this.twists() };
    if (!this.oneIn(5)) return { ...options, players: this.pick([2, 2, 1]) };
    const snakes = [0, 11].map((row) => ({
      cells: [[row, 3], [row, 2], [row, 1]],
      heading: this.pick([undefined, "R", row ? "U" : "D"]),
    }));
    return { ...options, layout: { snakes } };
  }

  chase() {
    return this.oneIn(5) ? { layout: { monster: [0, this.random.below(25)] } } : {};
  }

  /** The next round's calls, such as `["steer", 0, "U"]`, or null when it is time to stop. */
  nextCalls(game) {
    if (game.status !== "playing" || this.rounds++ === MAX_ROUNDS) return null;
    const view = game.snapshot();
    const calls = [];
    // In either order, since a version 1 record keeps both players' commands in one list.
    for (const player of this.oneIn(2) ? [0, 1] : [1, 0]) {
      if (!view.snakes[player]) continue;
      if (this.oneIn(15)) calls.push(["changeSpeed", player, this.pick([1, -1])]);
      while (this.oneIn(40)) calls.push(["steer", player, this.pick("UDLR")]);
      calls.push(["steer", player, view.monster ? wary(view) : forager(view, player)]);
    }
    return [...calls, this.oneIn(20) ? ["advance", this.random.below(250)] : ["step"]];
  }

  size = (min, max) => ({
    width: this.random.between(min, max),
    height: this.random.between(min, max),
  });
  twists = () => TWISTS.filter(() => this.oneIn(2));
  oneIn = (count) => this.random.below(count) === 0;
  pick = (choices) => choices[this.random.below(choices.length)];
}

export function makeCalls(calls, game) {
  for (const [method, ...values] of calls) game[method](...values);
}

/** All that a program written for the release can see of a game. */
export const seenOf = (game) => JSON.stringify([game.status, releasedPart(game.snapshot())]);

/** Plays a numbered game, and sums up everything seen on the way. */
export function digestOf(number, createGame) {
  const plan = new ReleasedGame(number);
  const game = createGame(plan.options);
  const digest = createHash("sha256").update(seenOf(game));
  for (let calls; (calls = plan.nextCalls(game));) {
    makeCalls(calls, game);
    digest.update(seenOf(game));
  }
  return digest.digest("hex").slice(0, 12);
}
