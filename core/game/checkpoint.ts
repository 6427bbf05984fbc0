// A position written down beside a long record, so that resuming need not play all of it again.
// The record stays the truth: a checkpoint that does not come out at its own hash is ignored.
import type { Board, Tile } from "../state/board.ts";
import type { Item, Items } from "../state/items.ts";
import type { Mover } from "../state/mover.ts";
import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";
import type { Engine } from "./engine.ts";
import type { GameRecord } from "./record.ts";
import { giveCommands } from "./replay.ts";

/** The instants to play between two looks for kinds. */
const STRIDE = 16;
/** Stands for `undefined`. JSON would drop the field, and rules can tell the difference. */
const UNSET = "(unset)";

type Piece = Tile | Item | Mover;

/** A player as data. `trail` of its `cells` lie behind the tail. */
type StoredPlayer = Omit<Player, "snake"> & { cells: number[]; trail: number };

interface Checkpoint extends Pick<World, "random" | "larder" | "movers" | "notes" | "time"> {
  hash: number;
  instants: number;
  crossings: number[];
  tiles: Tile[];
  items: Item[];
  players: StoredPlayer[];
}

/** The position of a game in progress, as text. */
export function checkpointOf(game: Engine): string {
  const { random, larder, movers, notes, time, board, items, players } = game.world;
  const checkpoint: Checkpoint = {
    hash: game.hash(),
    instants: game.instants,
    random,
    larder,
    movers,
    notes,
    time,
    crossings: board.crossings,
    tiles: [...board.tiles.values()],
    items: items.all,
    players: players.map(({ snake, ...rest }) => ({
      ...rest,
      cells: Array.from({ length: snake.length + snake.trail }, (_, index) => snake.at(index)),
      trail: snake.trail,
    })),
  };
  return JSON.stringify(checkpoint, (_, value) => value === undefined ? UNSET : value);
}

/** The game at the end of its record, unless the checkpoint does not fit. `opening` is left alone. */
export function leap(record: GameRecord, opening: Engine, text: string): Engine | undefined {
  try {
    const { checkpoint, pieces } = parse(text);
    if (checkpoint.instants !== record.instants || checkpoint.time !== record.time) return;
    if (!findKinds(pieces, record, opening.clone())) return;
    const game = opening.clone();
    lay(checkpoint, game.world);
    game.instants = record.instants;
    game.credits = record.credits;
    game.logs.forEach((log, player) => log.adopt(record.commands[player]));
    return game.hash() === checkpoint.hash ? game : undefined;
  } catch {
    // It is damaged, or from a version whose world had other parts.
    return undefined;
  }
}

/** `pieces` are all that have a kind, those that lie under others too. */
function parse(text: string): { checkpoint: Checkpoint; pieces: Piece[] } {
  const pieces: Piece[] = [];
  const checkpoint = JSON.parse(text, (_, value) => {
    if (typeof value !== "object" || value === null) return value;
    for (const name in value) if (value[name] === UNSET) value[name] = undefined;
    if (value.kind) pieces.push(value);
    return value;
  });
  return { checkpoint, pieces };
}

/**
 * Text keeps a kind's data but not its behaviour, and there is no table of kinds. So this plays the
 * record until the game has shown each one, and gives those to the checkpoint's pieces.
 */
function findKinds(wanting: Piece[], record: GameRecord, game: Engine): boolean {
  const { world } = game;
  const seen = new Set<Piece["kind"]>();
  const learn = ({ kind }: Piece) => {
    if (seen.has(kind)) return;
    seen.add(kind);
    const data = JSON.stringify(kind);
    for (const piece of wanting) {
      if (JSON.stringify(piece.kind) === data) Object.assign(piece, { kind });
    }
    wanting = wanting.filter((piece) => piece.kind !== kind);
  };
  do {
    giveCommands(game, record.commands);
    const looks = (record.instants - game.instants) % STRIDE === 0;
    if (looks) [...world.board.tiles.values(), ...world.items.all, ...world.movers].forEach(learn);
  } while (wanting.length > 0 && game.stepIfDueBy(record.time));
  return wanting.length === 0;
}

function lay(checkpoint: Checkpoint, world: World): void {
  const { random, larder, movers, notes, time, crossings, tiles, items, players } = checkpoint;
  Object.assign(world, { larder, movers, notes, time });
  Object.assign(world.random, random);
  layTiles(tiles, world.board);
  layItems(items, world.items);
  for (const { snake } of world.players) while (snake.length > 0) snake.popTail();
  world.players.forEach((player, index) => layPlayer(players[index], player));
  world.board.crossings.splice(0, Infinity, ...crossings);
}

function layTiles(tiles: Tile[], board: Board): void {
  for (const cell of [...board.tiles.keys()]) board.lift(cell);
  for (const tile of tiles) board.lay(tile);
}

function layItems(stored: Item[], items: Items): void {
  for (const item of [...items.all]) items.remove(item);
  for (const item of stored) items.add(item);
}

function layPlayer({ cells, trail, steering, ...rest }: StoredPlayer, player: Player): void {
  const { snake } = Object.assign(player, rest);
  Object.assign(player.steering, steering);
  for (const cell of cells.toReversed()) snake.pushHead(cell);
  for (let left = trail; left > 0; left--) snake.popTail();
  snake.trail = trail;
}
