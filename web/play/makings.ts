import type { Engine } from "../../core/game/engine.ts";
import { openBlend } from "../../core/game/blend.ts";
import { checkOptions, type GameOptions } from "../../core/game/options.ts";
import { type GameRecord, RECORD_VERSION } from "../../core/game/record.ts";
import { decodeRecord } from "../../core/game/record_text.ts";
import { playOut, Replay } from "../../core/game/replay.ts";
import { newId } from "../data/id.ts";
import type { Store } from "../data/store.ts";
import type { GameContext, SavedGame, Series } from "../data/types.ts";
import { DailyKeeper } from "./daily_keeper.ts";
import { fetched } from "./fetched.ts";
import { Keeper } from "./keeper.ts";
import { LevelKeeper } from "./level_keeper.ts";
import { followsSheet, planLike } from "./next_plan.ts";
import { depthsOf, seatingOf } from "./places.ts";
import { optionsOf, type Plan, planFor } from "./plan.ts";
import type { Makings, Round } from "./round.ts";
import { seriesAfter } from "./series.ts";
import { takeBack } from "./take_back.ts";

// Getting a game ready. Bots and twists are fetched by the games that need them.

/** Draws of a seed that seats two people well. About one in four does. */
const MAX_DRAWS = 40;

/** A new game. `before` is the tally so far, and `seating` who has been sitting where. */
export async function makeNew(
  store: Store,
  plan: Plan,
  before?: Series,
  seating: number[] = [0, 1],
): Promise<Makings> {
  const { rival, daily, practice, ghost, level, watch, target } = plan;
  // Release 1.0 could open a game of its own version, and would count practice as the real thing.
  const version = ghost && !daily ? decodeRecord(ghost).version : RECORD_VERSION;
  let game = await openingOf(optionsOf(plan), version);
  const { players } = game.setup;
  const picksSides = players === 2 && !rival && plan.options.seed === undefined;
  for (let draw = 0; picksSides && draw < MAX_DRAWS && !suits(game, seating); draw++) {
    game = await openingOf(optionsOf(plan), version);
  }

  const series = players > 1 ? seriesAfter(before, players, target) : undefined;
  before?.levels?.forEach((level, player) => setLevel(game, player, level));
  const seats = [watch ? "autopilot" : "person", rival ?? "person"].slice(0, players);
  if (watch || rival) game.credits = { seats };
  const context = { id: newId(), rival, daily, practice, ghost, level, assisted: watch, series };
  return complete(plan, new (keeperFor(context))(store, game, context), headsOf(game));
}

/** A saved game, where it was left. Throws if its record does not play. */
export async function makeSaved(store: Store, saved: SavedGame, plan?: Plan): Promise<Makings> {
  const record = decodeRecord(saved.record);
  const opening = await openingOf(record.setup, record.version);
  const starts = headsOf(opening);
  const keeper = keeperFor(saved.context).open(store, saved, playOut(record, opening));
  const like = planLike(record.setup, saved.context);
  plan ??= followsSheet(like) ? planFor(record.setup.mode, store.settings) : like;
  return complete(plan, keeper, starts);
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

async function complete(plan: Plan, keeper: Keeper, starts: number[]): Promise<Makings> {
  const { game, context } = keeper;
  const ghost = context.ghost ? await replayOf(decodeRecord(context.ghost)) : undefined;
  ghost?.seek(Infinity);
  const isShared = game.setup.players === 2 && !context.rival;
  return {
    plan,
    keeper,
    seaters: await seatersFor(plan, context),
    seatingFor: isShared ? (turned) => seatingOf(game.world.board, starts, turned) : undefined,
    ghost,
    ghostScore: ghost?.game.world.players[0].score,
  };
}

async function seatersFor({ watch }: Plan, { rival }: GameContext): Promise<Makings["seaters"]> {
  if (!watch && !rival) return [];
  const { botSeater } = await fetched(import("./bots/mod.ts"));
  return rival ? [undefined, botSeater(rival)] : [botSeater("autopilot")];
}

async function replayOf(record: GameRecord): Promise<Replay> {
  return new Replay(record, await openingOf(record.setup, record.version));
}

async function openingOf(options: GameOptions, version: number): Promise<Engine> {
  const setup = checkOptions(options);
  if (setup.twists.length === 0 && setup.level === undefined) return openBlend(setup, [], version);
  return (await fetched(import("../../core/game/create.ts"))).createEngine(setup, version);
}

/** Whether each snake starts on the half of the screen where its player sits. */
function suits(game: Engine, [near, far]: number[]): boolean {
  const depths = depthsOf(game.world.board, headsOf(game), false);
  return depths[near] < 0 && depths[far] > 0;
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
