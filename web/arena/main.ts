// `deno task arena`: a seeded tournament between bots.
import { type Bout, playBout } from "./bout.ts";
import { HELP, readTournament, type Tournament } from "./flags.ts";
import { reportOf, reportText } from "./report.ts";
import { standingsOf } from "./standings.ts";

/** Each seed is played once from every seat, so that no bot gains by a lucky start. */
async function playAll({ entrants, setup, games }: Tournament): Promise<Bout[]> {
  const bouts: Bout[] = [];
  const seats = entrants.length;
  for (let index = 0; index < games; index++) {
    const seed = setup.seed + Math.floor(index / seats) >>> 0;
    const seated = entrants.map((_, seat) => entrants[(seat + index) % seats]);
    bouts.push(await playBout({ ...setup, seed }, seated));
    const wins = standingsOf(entrants, bouts).map(({ name, wins }) => `${name} ${wins}`);
    showProgress(`Game ${bouts.length} of ${games}: ${wins.join(", ")}`);
  }
  if (Deno.stderr.isTerminal()) showProgress("");
  return bouts;
}

/** On a terminal each line takes the place of the last. */
function showProgress(line: string): void {
  const text = Deno.stderr.isTerminal() ? `\r\x1b[K${line}` : `${line}\n`;
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}

try {
  // A task runs in the project's folder, wherever it was asked for.
  const tournament = readTournament(Deno.args, Deno.env.get("INIT_CWD") ?? ".");
  const report = tournament && await reportOf(tournament, await playAll(tournament));
  if (!report) console.log(HELP);
  else console.log(tournament.json ? JSON.stringify(report, null, 2) : reportText(report));
} catch (error) {
  console.error(`The arena cannot play: ${(error as Error).message}`);
  Deno.exit(1);
}
