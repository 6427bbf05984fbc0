import type { Series } from "../data/types.ts";

/** The player who has won enough rounds to take the match, if one has. */
export function championOf(series?: Series): number | undefined {
  const champion = series?.wins.findIndex((wins) => wins >= (series.target ?? Infinity)) ?? -1;
  return champion < 0 ? undefined : champion;
}

/** The tally for the next round: this one, or after a decided match a new one. Speeds stay. */
export function seriesAfter(series: Series | undefined, players: number, target?: number): Series {
  const tally = series && { ...series, target };
  const goesOn = tally && championOf(series) === undefined && championOf(tally) === undefined;
  return goesOn ? tally : { ...tally, wins: Array(players).fill(0), draws: 0, target };
}
