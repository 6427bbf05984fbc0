// How the solver tells positions apart, and which it prefers.
import type { Level } from "../../core/blueprint/level.ts";
import { factsOf } from "../../core/blueprint/progress.ts";
import { scentOf } from "../../core/bots/model/look.ts";
import type { Board } from "../../core/state/board.ts";
import { totalEaten, type World } from "../../core/state/world.ts";
import { wantedFor } from "./wants.ts";

/** A food, a key or a golden food is worth this many moves. */
const GAIN = 60;
/** And a push towards a mark, or a segment on the shape, this many. */
const NUDGE = 6;

const tileTexts = new WeakMap<Board["tiles"], number>();
const tileSets = new Map<string, number>();

/** The same number for the same tiles. Copies of a board share their map, so this is cheap. */
export function tilesId({ tiles }: Board): number {
  if (!tileTexts.has(tiles)) {
    const text = [...tiles.values()].filter(({ kind }) => kind.name !== "block")
      .map(({ kind, cell, value }) => kind.name + cell + ":" + value).sort().join();
    if (!tileSets.has(text)) tileSets.set(text, tileSets.size);
    tileTexts.set(tiles, tileSets.get(text)!);
  }
  return tileTexts.get(tiles)!;
}

/** All that decides the future but the time and the generator, far faster than `hash()`. */
export function exactKey(world: World): string {
  const { players, movers, notes, time } = world;
  const bodies = players.map(({ snake, owed }) => String.fromCharCode(...snake.cells(), owed));
  const creatures = movers.map(({ cell, value, timer }) => [cell, value, timer.due - time]);
  return `${roughKey(world)} ${bodies} ${creatures} ${Object.entries(notes)}`;
}

/** Leaves out how the body lies, so that a beam is not filled by one route's near copies. */
export function roughKey({ players: [{ snake, steering, score }], items, board }: World): string {
  const cells = items.all.map(({ cell }) => cell);
  return String.fromCharCode(snake.head, snake.tail, steering.heading, score, ...cells) +
    tilesId(board);
}

/** Gives a guess at the moves that a position still needs, less a constant. */
export function guesser(level: Level): (world: World) => number {
  const scents = new Map<string, Int32Array>();
  const scent = (board: Board, cells: number[]) => {
    const key = `${tilesId(board)} ${cells}`;
    if (!scents.has(key)) scents.set(key, scentOf(board, cells));
    return scents.get(key)!;
  };
  const shape = new Set(factsOf(level).shape);
  const wantsScore = level.aims.some(({ kind }) => kind === "score");
  const wantsGolden = level.aims.some(({ kind }) => kind === "golden");

  return (world) => {
    const { board, items, notes, players } = world;
    const named = (name: string) => items.all.filter(({ kind }) => kind.name.startsWith(name));
    const wanted = wantedFor(level, world, level.aims);
    const toWanted = scent(board, wanted);
    const way = Math.min(GAIN / 2, ...players.map(({ snake }) => toWanted[snake.head]));
    let gains = totalEaten(world) - named("key").length;
    if (wantsScore) gains += players[0].score / 4;
    if (wantsGolden) gains += 2 * Math.min(1, notes.treasures ?? 0);
    let nudges = 0;
    const crates = named("crate");
    if (crates.length > 0) {
      const marks = board.cellsOf("mark");
      gains -= marks.length;
      for (const { cell } of crates) nudges -= Math.min(GAIN / NUDGE, scent(board, marks)[cell]);
    }
    const { snake } = players[0];
    for (let index = 0; index < snake.length && shape.has(snake.at(index)); index++) nudges++;
    return way - GAIN * gains - NUDGE * nudges;
  };
}
