import type { Bout } from "./bout.ts";
import type { Entrant } from "./entrant.ts";

export interface Standing {
  name: string;
  /** Its part of all the wins, a shared win divided, and that figure's 95% interval. */
  share: number;
  low: number;
  high: number;
  wins: number;
  draws: number;
  losses: number;
  /** The losses that came of its own failure. */
  faults: number;
  meanScore: number;
}

/** Best first. */
export function standingsOf(entrants: Entrant[], bouts: Bout[]): Standing[] {
  return entrants.map((entrant) => {
    const results = bouts.map(({ entrants, winners, faults, game }) => {
      const seat = entrants.indexOf(entrant);
      const points = winners.includes(seat) ? 1 / winners.length : 0;
      return { points, failed: Number(!!faults[seat]), score: game.world.players[seat].score };
    });
    const sum = (of: (result: typeof results[0]) => number | boolean) =>
      results.reduce((total, result) => total + Number(of(result)), 0);
    const share = sum(({ points }) => points) / bouts.length;
    return {
      name: entrant.name,
      share,
      ...wilsonInterval(share, bouts.length),
      wins: sum(({ points }) => points === 1),
      draws: sum(({ points }) => points > 0 && points < 1),
      losses: sum(({ points }) => points === 0),
      faults: sum(({ failed }) => failed),
      meanScore: sum(({ score }) => score) / bouts.length,
    };
  }).sort((a, b) => b.share - a.share);
}

/** Unlike a plain standard error, it does not shrink to nothing at 0% and 100%. */
export function wilsonInterval(share: number, games: number): { low: number; high: number } {
  const spread = 1.96 ** 2 / games;
  const centre = (share + spread / 2) / (1 + spread);
  const reach = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** The games that say most about one bot, each with the reason. No game is named twice. */
export function tellingBouts(hero: Entrant, bouts: Bout[]): { why: string; bout: Bout }[] {
  const seatIn = ({ entrants }: Bout) => entrants.indexOf(hero);
  const lasted = (bout: Bout) => bout.game.world.players[seatIn(bout)].beats;
  const lead = (bout: Bout) => {
    const scores = bout.game.world.players.map(({ score }) => score);
    const [own] = scores.splice(seatIn(bout), 1);
    return own - Math.max(...scores);
  };
  const played = bouts.filter(({ moves }) => moves > 0);
  const won = played.filter((bout) => bout.winners.includes(seatIn(bout)));
  const failed = played.filter((bout) => bout.faults[seatIn(bout)]);
  const lost = played.filter((bout) => !won.includes(bout) && !failed.includes(bout));
  const picks: [string, Bout | undefined][] = [
    ["first fault", failed[0]],
    ["quickest loss", lost.toSorted((a, b) => lasted(a) - lasted(b))[0]],
    ["loss from furthest ahead", lost.filter((bout) => lead(bout) > 0).sort(byMost(lead))[0]],
    ["widest win", won.toSorted(byMost(lead))[0]],
    ["longest game", played.toSorted(byMost(lasted))[0]],
  ];
  return picks.flatMap(([why, bout], index) =>
    bout && picks.findIndex(([, other]) => other === bout) === index
      ? [{ why: `${hero.name}'s ${why}`, bout }]
      : []
  );
}

const byMost = (measure: (bout: Bout) => number) => (a: Bout, b: Bout) => measure(b) - measure(a);
