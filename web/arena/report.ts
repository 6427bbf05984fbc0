import { toLink } from "../../core/share/mod.ts";
import type { Bout } from "./bout.ts";
import type { Tournament } from "./flags.ts";
import { type Standing, standingsOf, tellingBouts } from "./standings.ts";

/** What `--json` prints. Games count from 1. */
export interface Report {
  games: number;
  seed: number;
  twists: string[];
  standings: Standing[];
  faults: { game: number; bot: string; move: number; message: string }[];
  links: { game: number; why: string; seats: string[]; moves: number; link: string }[];
}

const BAR = 20;

export async function reportOf(tournament: Tournament, bouts: Bout[]): Promise<Report> {
  const { entrants, base, setup: { seed, twists } } = tournament;
  const namesIn = (bout: Bout) => bout.entrants.map(({ name }) => name);
  const faults = bouts.flatMap((bout, index) =>
    bout.faults.flatMap((fault, seat) =>
      fault ? [{ game: index + 1, bot: namesIn(bout)[seat], ...fault }] : []
    )
  );
  const links = tellingBouts(entrants[0], bouts).map(async ({ why, bout }) => {
    const seats = namesIn(bout);
    bout.game.credits = { seats: seats.map(() => "bot"), names: seats };
    const link = await toLink(bout.game, base);
    return { game: bouts.indexOf(bout) + 1, why, seats, moves: bout.moves, link };
  });
  const standings = standingsOf(entrants, bouts);
  return { games: bouts.length, seed, twists, standings, faults, links: await Promise.all(links) };
}

export function reportText({ games, seed, twists, standings, faults, links }: Report): string {
  const blend = twists.length > 0 ? `, with ${twists.join(", ")}` : "";
  const watching = links.map(({ game, why, seats, moves, link }) =>
    `${why}: game ${game}, ${seats.join(" v ")}, ${moves} moves\n${link}`
  );
  return [`${games} games from seed ${seed}${blend}`, table(standings), faultsText(faults)]
    .concat(watching).filter(Boolean).join("\n\n");
}

function table(standings: Standing[]): string {
  const percent = (share: number) => Math.round(100 * share);
  const rows = [
    ["Bot", "Share", "95% range", "0%".padEnd(BAR - 3) + "100%", "Won", "Drawn", "Lost", "Score"],
    ...standings.map((row) => [
      row.name,
      `${percent(row.share)}%`,
      `${percent(row.low)}–${percent(row.high)}%`,
      errorBar(row),
      ...[row.wins, row.draws, row.losses].map(String),
      row.meanScore.toFixed(1),
    ]),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column].length));
  const pad = (text: string, column: number) =>
    column === 0 ? text.padEnd(widthOf(column)) : text.padStart(widthOf(column));
  return rows.map((row) => row.map(pad).join("  ")).join("\n");
}

function errorBar({ low, share, high }: Standing): string {
  const marks = Array(BAR + 1).fill("·").fill(
    "─",
    Math.round(low * BAR),
    Math.round(high * BAR) + 1,
  );
  marks[Math.round(share * BAR)] = "●";
  return marks.join("");
}

/** A bot that fails tends to fail in one way, so each message is given once. */
function faultsText(faults: Report["faults"]): string {
  return [...Map.groupBy(faults, ({ bot, message }) => `${bot} ${message}`)]
    .map(([what, [{ game, move }, ...more]]) => {
      const others = more.length > 0 ? `, and ${more.length} more like it` : "";
      return `${what}\n  It lost game ${game} on move ${move}${others}.`;
    }).join("\n");
}
