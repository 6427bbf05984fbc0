import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { checkWhole } from "../../core/base/check.ts";
import { createEngine } from "../../core/game/create.ts";
import type { GameOptions, Setup } from "../../core/game/options.ts";
import { MAX_SIDE } from "../../core/game/record_limits.ts";
import { BUILT_IN, builtIn, type Entrant } from "./entrant.ts";
import { fileBot } from "./file_bot.ts";

export interface Tournament {
  entrants: Entrant[];
  /** Of the first game. The others differ in their seeds. */
  setup: Setup;
  /** A multiple of the number of entrants. */
  games: number;
  base: string;
  json: boolean;
}

export const HELP = `\
Plays a tournament of Duel between two to four bots. docs/bots.md shows how to write one.

  deno task arena my_bot.ts hard normal

A bot is a file, or one of ${BUILT_IN.join(", ")}. The games that are linked to are the first bot's.

  --games N      How many, rounded up so that each seed is played from every seat (24)
  --seed N       The first seed (1)
  --twists A,B   Twists for every game
  --width N      The board's columns (24)
  --height N     The board's rows (18)
  --deadline MS  How long a file's bot has for a move (250)
  --base URL     Where the app is served, for the links (http://localhost:8000/)
  --json         Print the report as JSON
  -h, --help     Show this help`;

const OPTIONS = {
  games: { type: "string", default: "24" },
  seed: { type: "string", default: "1" },
  twists: { type: "string", multiple: true },
  width: { type: "string", default: "24" },
  height: { type: "string", default: "18" },
  deadline: { type: "string", default: "250" },
  base: { type: "string", default: "http://localhost:8000/" },
  json: { type: "boolean", default: false },
  help: { type: "boolean", short: "h" },
} as const;

/** Gives nothing if help is wanted. Files are found from `folder`. An error names what is wrong. */
export function readTournament(args: string[], folder: string): Tournament | undefined {
  // npm needs a "--" before flags, so people type one, and `deno task` passes it on.
  args = args.filter((arg) => arg !== "--");
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (values.help || args.length === 0) return;
  const whole = (flag: "games" | "seed" | "width" | "height" | "deadline", min = 1, max = 1e6) => {
    const text = values[flag];
    return checkWhole(`--${flag}`, /^\d+$/.test(text) ? Number(text) : text, min, max);
  };
  const players = checkWhole("the number of bots", positionals.length, 2, 4);
  const { setup } = createEngine({
    mode: "duel",
    seed: whole("seed", 0, 2 ** 32 - 1),
    players: players as GameOptions["players"],
    width: whole("width", 1, MAX_SIDE),
    height: whole("height", 1, MAX_SIDE),
    twists: values.twists?.join().toLowerCase().split(/[\s,]+/).filter(Boolean),
  });
  if (!URL.canParse(values.base)) throw new Error(`--base must be a URL, not "${values.base}"`);
  const entrants = positionals.map((name) => entrantFor(name, folder, whole("deadline")));
  const games = Math.ceil(whole("games") / players) * players;
  return { entrants: namedApart(entrants), setup, games, base: values.base, json: values.json };
}

function entrantFor(name: string, folder: string, deadline: number): Entrant {
  const level = BUILT_IN.find((level) => level === name.toLowerCase());
  if (level) return builtIn(level);
  const path = resolve(folder, name);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return fileBot(path, deadline);
  throw new Error(`"${name}" is neither a file nor one of ${BUILT_IN.join(", ")}`);
}

function namedApart(entrants: Entrant[]): Entrant[] {
  return entrants.map((entrant) => {
    const namesakes = entrants.filter(({ name }) => name === entrant.name);
    const name = `${entrant.name} ${namesakes.indexOf(entrant) + 1}`;
    return namesakes.length > 1 ? { ...entrant, name } : entrant;
  });
}
