// How hard a level is, by two computer players. docs/levels.md gives the method.
import type { Aim, Level } from "../../core/blueprint/level.ts";
import { secondsOf } from "../../core/blueprint/progress.ts";
import { playModel } from "../../core/bots/model/mod.ts";
import type { Engine } from "../../core/game/engine.ts";
import { createLevel } from "../../core/levels/mod.ts";
import { PERIODS } from "../../core/state/clock.ts";
import type { World } from "../../core/state/world.ts";
import { crates } from "../../core/twists/crates.ts";
import { playNearest } from "./nearest.ts";
import { hasMissed, wantedFor } from "./wants.ts";

/** A try that takes longer has failed. */
const MOST_SECONDS = 120;

export interface Figures {
  /** The share of the model's tries that finish, and their mean time. */
  finished: number;
  seconds: number;
  /** For each aim, the share of its tries for that aim that finish with it. */
  aims: number[];
  /** And the same for both at once. */
  threeStars: number;
}

export function modelFigures(level: Level, tries: number): Figures {
  const plain = wins(level, tries);
  const seconds = plain.reduce((sum, { world }) => sum + secondsOf(level, world), 0) / plain.length;
  const share = (aims: readonly Aim[]) => {
    const games = aims.every(isByTheWay) ? plain : wins(level, tries, aims);
    return games.filter(({ world }) => !hasMissed(level, world, aims)).length / tries;
  };
  const aims = level.aims.map((aim) => share([aim]));
  return { finished: plain.length / tries, seconds, aims, threeStars: share(level.aims) };
}

/** The model has no way to try for these but to play as it always does. */
const isByTheWay = ({ kind }: Aim) => ["seconds", "moves", "turns"].includes(kind);

/** The model's winning games among `tries`, in which it goes for the goal and for `aims`. */
export function wins(level: Level, tries: number, aims: readonly Aim[] = []): Engine[] {
  const wanted = (world: World) => footings(world, wantedFor(level, world, aims));
  return Array.from({ length: tries }, (_, seed) => {
    const game = createLevel(level);
    for (const aim of aims) if (aim.kind === "no") forbid(level, game.world, aim);
    return playModel(game, seed, { moves: mostMoves(level), wanted });
  }).filter(({ status }) => status === "won");
}

export function nearestStars(level: Level): number {
  const wanted = (world: World) => wantedFor(level, world, []);
  return playNearest(createLevel(level), { moves: mostMoves(level), wanted }).world.notes.stars;
}

function mostMoves({ speed }: Level): number {
  return MOST_SECONDS * 1000 / PERIODS[speed];
}

/** Makes missing the aim a loss, so that the model steers clear of it as it does of a wall. */
function forbid(level: Level, world: World, aim: Aim): void {
  const base = world.rules;
  const judge = (world: World) => {
    base.judge(world);
    if (hasMissed(level, world, [aim])) world.status = "lost";
  };
  Object.assign(world, { rules: { ...base, judge } });
}

/** In place of each crate, the cell from which to push it. `seen` is the model's own copy. */
function footings(seen: World, cells: number[]): number[] {
  const others = cells.filter((cell) => seen.items.at(cell)?.kind.name !== "crate");
  if (others.length === cells.length) return cells;
  crates(seen.rules).advise!(seen, seen.players[0]);
  const advised = seen.items.all.filter(({ kind }) =>
    ["crate", "footing"].includes(kind.name) && kind.lure! > 0
  );
  return [...others, ...advised.map(({ cell }) => cell)];
}
