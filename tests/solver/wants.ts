// What the solver and the measured players head for in a level.
import type { Aim, Level } from "../../core/blueprint/level.ts";
import { standingOf } from "../../core/blueprint/progress.ts";
import type { Item } from "../../core/state/items.ts";
import type { World } from "../../core/state/world.ts";
import { wantedCells } from "./wanted.ts";

/** The cells that matter next to a player who wants `aims` as well as the goal. */
export function wantedFor(level: Level, world: World, aims: readonly Aim[]): number[] {
  const open = aims.filter((aim) => standingOf(level, world, aim).state === "open");
  const serves = ({ kind }: Item) =>
    open.some((aim) => aim.kind === "all" ? kind.isFood : kind.name === "bonus") ||
    (open.some((aim) => aim.kind === "score") && level.goal.kind === "burrow" && kind.isFood);
  const extras = world.items.all.filter(serves).map(({ cell }) => cell);
  if (extras.length === 0) return wantedCells(level, world);
  // The last food or the burrow would end the level, so the extras come first. Keys may bar them.
  const keys = world.items.all.filter(({ kind }) => kind.name.startsWith("key"));
  return [...extras, ...keys.map(({ cell }) => cell)];
}

export function hasMissed(level: Level, world: World, aims: readonly Aim[]): boolean {
  return aims.some((aim) => standingOf(level, world, aim).state === "missed");
}
