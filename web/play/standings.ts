import type { Engine } from "../../core/game/engine.ts";
import type { Player } from "../../core/state/player.ts";

/**
 * Each snake's place, counted from 1. The longer it lasted the better, and then the more it scored.
 * Equals share a place. While a game is on, only the places of those that are out are final.
 */
export function placesOf({ world, setup, winner }: Engine): number[] {
  const players = world.players.slice(0, setup.players);
  const lasted = ({ crash, out }: Player) =>
    out ? crash?.leftAt ?? -1 : world.time + (crash ? 1 : 2);
  const lead = (a: Player, b: Player) =>
    Number(a.index === winner) - Number(b.index === winner) || lasted(a) - lasted(b) ||
    a.score - b.score;
  return players.map((player) => 1 + players.filter((other) => lead(other, player) > 0).length);
}

/** The snakes that were the last to leave the board: several, if they crashed together. */
export function lastOut({ world: { players } }: Engine): Player[] {
  const latest = Math.max(...players.map(({ crash }) => crash?.leftAt ?? -1));
  return players.filter(({ crash }) => crash?.leftAt === latest);
}

/** The places in a match: by rounds won, and among equals by their places in the last round. */
export function placesInMatch(wins: readonly number[], last: readonly number[]): number[] {
  const leads = (a: number, b: number) => (wins[a] - wins[b] || last[b] - last[a]) > 0;
  return wins.map((_, player) => 1 + wins.filter((_, other) => leads(other, player)).length);
}
