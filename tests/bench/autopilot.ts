import type { Direction } from "../../core/base/grid.ts";
import { createBot } from "../../core/bots/mod.ts";
import { createEngine } from "../../core/game/create.ts";
import type { Engine } from "../../core/game/engine.ts";
import type { Row } from "./row.ts";

const GAMES = 100;
/** Far from the seeds, counted from 0, on which the planner was tuned. */
const FIRST_SEED = 1_000_000;
const MOVE_TARGETS = [[10, 1_000], [16, 5_000], [30, 47_000]];
const TIMED_SIDE = 30;
const MICROSECOND_TARGET = 50;

type Player = (game: Engine) => { choose(): Direction };

const autopilot: Player = (game) => createBot(game, 0, "autopilot");

/** Zigzags down the board and returns up the first column. */
const fixedTour: Player = ({ world: { board, players: [{ snake }] } }) => ({
  choose() {
    const row = board.row(snake.head);
    const column = board.column(snake.head);
    if (column === 0 && row > 0) return "U";
    if (row % 2 === 0) return column < board.width - 1 ? "R" : "D";
    return column > 1 || row === board.height - 1 ? "L" : "D";
  },
});

function playGames(player: Player, width: number, height: number, games: number) {
  let wins = 0;
  let moves = 0;
  const began = performance.now();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
    const game = createEngine({ mode: "classic", seed, width, height });
    const bot = player(game);
    // Twice round the board for every food is more than any player that makes progress needs.
    while (game.status === "playing" && game.instants < 2 * (width * height) ** 2) {
      game.steer(0, bot.choose());
      game.step();
    }
    if (game.status === "won") wins++;
    moves += game.instants;
  }
  const microseconds = (performance.now() - began) * 1000 / moves;
  return { wins, mean: moves / games, microseconds };
}

const whole = (value: number) => Math.round(value).toLocaleString("en");

function everyBoard(): Row {
  let played = 0;
  let wins = 0;
  for (let width = 3; width <= 15; width++) {
    for (let height = 3; height <= 15; height++) {
      played += 20;
      wins += playGames(autopilot, width, height, 20).wins;
    }
  }
  return {
    what: "Autopilot: games won on every board from 3×3 to 15×15",
    measured: `${whole(wins)} of ${whole(played)}`,
    target: "all",
    met: wins === played,
  };
}

export default function (): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [side, target] of MOVE_TARGETS) {
    const pilot = playGames(autopilot, side, side, GAMES);
    const tour = playGames(fixedTour, side, side, GAMES);
    rows.push({
      what: `Autopilot: mean moves to fill ${side}×${side}`,
      measured: `${whole(pilot.mean)}, ${pilot.wins} of ${GAMES} won ` +
        `(a fixed tour: ${whole(tour.mean)})`,
      target: `at most ${whole(target)}, all won`,
      met: pilot.mean <= target && pilot.wins === GAMES,
    });
    if (side !== TIMED_SIDE) continue;
    rows.push({
      what: `Autopilot: mean time for a move on ${side}×${side}, engine included`,
      measured: `${pilot.microseconds.toFixed(1)} µs ` +
        `(a fixed tour: ${tour.microseconds.toFixed(1)} µs)`,
      target: `under ${MICROSECOND_TARGET} µs`,
      met: pilot.microseconds < MICROSECOND_TARGET,
    });
  }
  return Promise.resolve([...rows, everyBoard()]);
}
