import type { Engine } from "../../core/game/engine.ts";
import { openBlend } from "../../core/game/blend.ts";
import { leap } from "../../core/game/checkpoint.ts";
import { checkOptions, type GameOptions } from "../../core/game/options.ts";
import { type GameRecord, RECORD_VERSION } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { playOut, Replay } from "../../core/game/replay.ts";
import { newId } from "../data/id.ts";
import { seatsOf } from "../data/scoring.ts";
import type { Store } from "../data/store.ts";
import type { GameContext, Lineup, Occupant, SavedGame, Series } from "../data/types.ts";
import { haloing } from "../paint/snake/haloed.ts";
import { nextTask } from "../platform/next_task.ts";
import { DailyKeeper } from "./daily_keeper.ts";
import { fetched } from "./fetched.ts";
import { Keeper } from "./keeper.ts";
import { LevelKeeper } from "./level_keeper.ts";
import { followsSheet, planLike } from "./next_plan.ts";
import { seatingOf, seatInOrder, startsOf, strays } from "./places.ts";
import { optionsOf, type Plan, planFor } from "./plan.ts";
import type { Makings, Round } from "./round.ts";
import { seriesAfter } from "./series.ts";
import { takeBack } from "./take_back.ts";

// Getting a game ready. Bots and twists are fetched by the games that need them.

/** Seeds to try for one that seats people well. One in four does for two, one in a hundred for four. */
const MAX_DRAWS = 1000;

/** A new game. `before` is the tally so far, and `seating` who has been sitting where. */
export async function makeNew(
  store: Store,
  plan: Plan,
  before?: Series,
  seating?: number[],
): Promise<Makings> {
  const { rival, seats, daily, practice, ghost, level, watch, target } = plan;
  // Release 1.0 could open a game of its own version, and would count practice as the real thing.
  const version = ghost && !daily ? decodeRecord(ghost).version : RECORD_VERSION;
  const options = optionsOf(plan);
  let game = await openingOf(options, version);
  const { players } = game.setup;
  const people = peopleIn(plan, players);
  const wanted = seatInOrder(seating ? [...new Set(seating)] : people);
  const picksSides = people.length > 1 && plan.options.seed === undefined;
  for (let draw = 1; picksSides && draw < MAX_DRAWS && !suits(game, wanted); draw++) {
    // With twists a draw can take milliseconds, and there may be hundreds.
    if (game.setup.twists.length > 0) await nextTask();
    game = await openingOf({ ...options, seed: (options.seed + draw) >>> 0 }, version);
  }

  const series = players > 1 ? seriesAfter(before, players, target) : undefined;
  before?.levels?.forEach((level, player) => setLevel(game, player, level));
  if (watch || people.length < players) {
    game.credits = { seats: watch ? ["autopilot"] : seatsOf(plan, players) };
  }
  const context = {
    id: newId(),
    rival,
    seats,
    daily,
    practice,
    ghost,
    level,
    assisted: watch,
    series,
  };
  return complete(plan, new (keeperFor(context))(store, game, context), headsOf(game));
}

/** A saved game, where it was left. Throws if its record does not play. */
export async function makeSaved(store: Store, saved: SavedGame, plan?: Plan): Promise<Makings> {
  const record = decodeRecord(saved.record);
  const opening = await openingOf(record.setup, record.version);
  const heads = headsOf(opening);
  const game = saved.checkpoint && leap(record, opening, saved.checkpoint) ||
    playOut(record, opening);
  const keeper = keeperFor(saved.context).open(store, saved, game);
  const like = planLike(record.setup, saved.context);
  plan ??= followsSheet(like) ? planFor(record.setup.mode, store.settings) : like;
  return complete(plan, keeper, heads);
}

/** A game one move earlier. A save never goes back, so to storage this is another game. */
export async function makeEarlier(store: Store, { game, keeper, plan }: Round): Promise<Makings> {
  const record = game.record();
  const earlier = takeBack(record, await openingOf(record.setup, record.version));
  const context = { ...keeper.context, id: newId() };
  const next = new (keeperFor(context))(store, earlier, context);
  if (game.status === "playing") next.played = keeper.played;
  return complete(plan, next, []);
}

function keeperFor({ level, daily }: GameContext): typeof Keeper {
  return level ? LevelKeeper : daily ? DailyKeeper : Keeper;
}

async function complete(plan: Plan, keeper: Keeper, heads: number[]): Promise<Makings> {
  const { game, context } = keeper;
  const ghost = context.ghost ? await replayOf(decodeRecord(context.ghost)) : undefined;
  ghost?.seek(Infinity);
  const people = peopleIn(context, game.setup.players);
  return {
    plan,
    keeper,
    seaters: await seatersFor(plan, seatsOf(context, game.setup.players)),
    seatingFor: people.length > 1
      ? (turned, upright) => seatingOf(people, startsOf(game.world.board, heads, turned), upright)
      : undefined,
    creature: people.length === 1 && game.setup.players > 1 ? haloing(people[0]) : undefined,
    ghost,
    ghostScore: ghost?.game.world.players[0].score,
  };
}

async function seatersFor({ watch }: Plan, seats: Occupant[]): Promise<Makings["seaters"]> {
  if (!watch && seats.every((seat) => seat === "person")) return [];
  const { autopilotSeater, rivalSeaters } = await fetched(import("./bots/mod.ts"));
  return watch ? [autopilotSeater()] : rivalSeaters(seats);
}

function peopleIn(lineup: Lineup, players: number): number[] {
  return seatsOf(lineup, players).flatMap((seat, player) => seat === "person" ? [player] : []);
}

async function replayOf(record: GameRecord): Promise<Replay> {
  return new Replay(record, await openingOf(record.setup, record.version));
}

async function openingOf(options: GameOptions, version: number): Promise<Engine> {
  const setup = checkOptions(options);
  if (setup.twists.length === 0 && setup.level === undefined) return openBlend(setup, [], version);
  return (await fetched(import("../../core/game/create.ts"))).createEngine(setup, version);
}

/** Whether each person's snake starts in the region where they sit. */
function suits(game: Engine, seating: number[]): boolean {
  return strays(seating, startsOf(game.world.board, headsOf(game), false)) === 0;
}

function headsOf({ world }: Engine): number[] {
  return world.players.map(({ snake }) => snake.head);
}

/** By commands, as a player would, so that the record holds it. */
function setLevel(game: Engine, player: number, level: number): void {
  const { players, rules } = game.world;
  if (!players[player] || !(level in rules.levels)) return;
  const by = level - players[player].level;
  for (let step = Math.abs(by); step > 0; step--) game.changeSpeed(player, by > 0 ? 1 : -1);
}
