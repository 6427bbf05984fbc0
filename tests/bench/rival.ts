import { createEngine } from "../../core/game/create.ts";
import { enter, type Entrant, playMatch, playOut } from "../core/bots/tournament.ts";
import { BLENDS } from "../core/support/blends.ts";
import { FIRST_SEED, percentile, SHARE_TARGET, shareRow, timeRow, timing } from "./rival_rows.ts";
import type { Row } from "./row.ts";

const GAMES = 200;
const BOARDS = [[12, 12], [24, 18]];
const PAIRINGS: [Entrant, Entrant][] = [["normal", "easy"], ["hard", "normal"], [
  "hard",
  "baseline",
]];
/** Divides by both three and four seats. */
const CROWD_GAMES = 60;

function tournament(width: number, height: number): Row[] {
  const times: number[] = [];
  const rows = PAIRINGS.map(([upper, lower]) => {
    const watch = upper === "hard" ? timing(times) : undefined;
    const match = { games: GAMES, seed: FIRST_SEED, width, height, watch };
    const what = `${upper} against ${lower} on ${width}×${height}, ${GAMES} games`;
    return shareRow(what, playMatch([upper, lower], match).share);
  });
  return [...rows, timeRow(`on ${width}×${height}`, times)];
}

function unequalSpeeds(): Row[] {
  const times: number[] = [];
  const cases: [string, [number, number], number][] = [
    ["fastest against the baseline at its slowest", [2, -2], SHARE_TARGET],
    ["middle speed against the baseline one level faster", [0, 1], SHARE_TARGET],
    ["slowest against the baseline at its fastest", [-2, 2], 0.5],
  ];
  const rows = cases.map(([what, paces, target]) => {
    const match = { games: 40, seed: FIRST_SEED, paces, watch: timing(times) };
    const { share } = playMatch(["hard", "baseline"], match);
    return shareRow(`hard at its ${what}, ${match.games} games`, share, target);
  });
  return [...rows, timeRow("at unequal speeds", times)];
}

/** One snake against a field of the level below. The target is twice an even share. */
function crowd(snakes: number): Row[] {
  const times: number[] = [];
  const rows = PAIRINGS.map(([upper, lower]) => {
    const watch = upper === "hard" ? timing(times) : undefined;
    const field = Array<Entrant>(snakes - 1).fill(lower);
    const { share } = playMatch([upper, ...field], { games: CROWD_GAMES, seed: FIRST_SEED, watch });
    const what = `${upper} against ${field.length} of ${lower}, ${CROWD_GAMES} games`;
    return shareRow(what, share, 2 / snakes);
  });
  return [...rows, timeRow(`among ${snakes} snakes`, times)];
}

function everyBlend(): Row {
  const total = BLENDS.reduce((sum, twists, index) => {
    const match = { games: 2, seed: FIRST_SEED + index, width: 16, height: 16, twists };
    return sum + playMatch(["hard", "baseline"], match).share;
  }, 0);
  const what = `hard against baseline on 16×16, 2 games in each of ${BLENDS.length} blends`;
  return shareRow(what, total / BLENDS.length);
}

function largeBoard(): Row {
  const times: number[] = [];
  const match = { games: 2, seed: FIRST_SEED, width: 100, height: 100, watch: timing(times) };
  playMatch(["hard", "baseline"], match);
  return timeRow("on 100×100", times);
}

/** A beginner beats easy by outlasting it, so its life alone is the length of such a round. */
function easyLife(): Row {
  const seconds = Array.from({ length: GAMES }, (_, index) => {
    const game = createEngine({ mode: "duel", players: 1, seed: FIRST_SEED + index });
    playOut(game, [enter(game, 0, "easy")]);
    return game.world.time / 1000;
  });
  const [least, early, median, late] = [0, 10, 50, 90].map((rank) =>
    Math.round(percentile(seconds, rank))
  );
  return {
    what: `Rival: easy's median life alone on the default board, ${GAMES} games`,
    measured: `${median} s (80% within ${early} to ${late} s; shortest ${least} s)`,
    target: "20 to 60 s",
    met: median >= 20 && median <= 60,
  };
}

export default function (): Promise<Row[]> {
  return Promise.resolve([
    ...BOARDS.flatMap(([width, height]) => tournament(width, height)),
    ...unequalSpeeds(),
    ...[3, 4].flatMap(crowd),
    everyBlend(),
    largeBoard(),
    easyLife(),
  ]);
}
