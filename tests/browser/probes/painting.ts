// Runs in a page: paints games with the app's own painter, for the tests and the benchmark.
import { Random } from "../../../core/base/random.ts";
import { createEngine } from "../../../core/game/create.ts";
import { Garden } from "../../../web/paint/garden.ts";
import { HauntedGarden } from "../../../web/paint/ghost.ts";
import { Painter } from "../../../web/paint/painter.ts";
import { LIGHT } from "../../../web/paint/palette.ts";
import { Squares } from "../../../web/paint/squares.ts";

const FRAME = 1000 / 60;
/** The pixels to a cell of a 30 × 30 board, on a phone 390 points wide at three to the point. */
const PHONE_CELL = 37;

function easel(game, kind, cellPixels) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(game.setup.width * cellPixels);
  canvas.height = Math.round(game.setup.height * cellPixels);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return {
    pen,
    painter: new Painter(pen, game, kind, { palette: LIGHT, calm: false }),
    pixels: () => pen.getImageData(0, 0, canvas.width, canvas.height).data,
  };
}

/** Steers every snake that has no turn waiting toward food. */
function forage(game) {
  const { board, items, players } = game.world;
  players.forEach(({ snake, steering }, player) => {
    const cost = (heading) => {
      const cell = board.next(snake.head, heading);
      if (board.stops(cell) || board.occupancy.has(cell)) return 1000;
      return board.distance(cell, items.all[player % items.all.length]?.cell);
    };
    const [heading] = [0, 1, 2, 3].sort((a, b) => cost(a) - cost(b));
    if (steering.upcoming === steering.heading) game.command(player, heading);
  });
}

/**
 * Plays a game on two canvases, one repainted whole for each comparison, and counts the pixels
 * that plainly differ. Frames are uneven, and some leap over several moves.
 */
function strayPixels({ options, ghostly, frames }) {
  const game = createEngine(options);
  const ghost = ghostly ? createEngine({ ...options, seed: options.seed + 1 }) : undefined;
  const kind = game.world.movers.length ? Squares : ghost ? HauntedGarden : Garden;
  const [patched, whole] = [easel(game, kind, 17.3), easel(game, kind, 17.3)];
  const random = new Random(options.seed);
  let [now, stray, afterEnd] = [0, 0, 0];
  for (let frame = 0; frame < frames && afterEnd < 12; frame++) {
    const ms = random.below(25) === 0 ? random.between(100, 500) : random.between(8, 50);
    for (let left = ms; left > 0; left -= 40) {
      for (const each of [game, ghost ?? []].flat()) {
        forage(each);
        each.advance(Math.min(left, 40));
      }
    }
    now += ms;
    if (game.status !== "playing") afterEnd++;
    const compares = frame % 7 === 0 || afterEnd > 0;
    if (compares) whole.painter.invalidate();
    for (const { painter } of [patched, whole]) {
      painter.paint({ game, ghost, aiming: frame < 3 }, now);
    }
    if (!compares) continue;
    const [a, b] = [patched.pixels(), whole.pixels()];
    for (let index = 0; index < a.length; index++) if (Math.abs(a[index] - b[index]) > 24) stray++;
  }
  return { stray, score: game.world.players[0].score };
}

/** A snake of any length that runs for ever round a tour of a 30 × 30 board. */
function tourer(length) {
  const side = 30;
  const tour = [];
  for (let row = 0; row < side; row++) {
    for (let n = 1; n < side; n++) tour.push([row, row % 2 ? side - n : n]);
  }
  for (let row = side - 1; row >= 0; row--) tour.push([row, 0]);
  const snakes = [{ cells: tour.slice(0, length).reverse() }];
  const layout = { snakes, food: [] };
  const game = createEngine({ mode: "classic", seed: 1, width: side, height: side, layout });
  const { board, players: [player] } = game.world;
  const { pen, painter } = easel(game, Garden, PHONE_CELL);
  let now = 0;
  const frame = () => {
    const next = board.at(...tour[(length + player.moves) % tour.length]);
    game.command(0, board.headingBetween(player.snake.head, next));
    game.advance(FRAME);
    painter.paint({ game }, now += FRAME);
  };
  return { game, pen, frame };
}

/** The most cells that any one frame of steady play repaints. */
function cellsRepainted(length) {
  const { game, pen, frame } = tourer(length);
  frame();
  let [count, most] = [0, 0];
  const { fillRect } = pen;
  pen.fillRect = (...rectangle) => (count++, fillRect.apply(pen, rectangle));
  for (let n = 0; n < 400; n++, count = 0) {
    frame();
    most = Math.max(most, count);
  }
  return { most, status: game.status };
}

/** Milliseconds a frame for each length: the best of several turns, with the pixels really drawn. */
function frameTimes(lengths) {
  const tourers = lengths.map(tourer);
  const best = lengths.map(() => Infinity);
  for (let turn = 0; turn < 8; turn++) {
    tourers.forEach(({ pen, frame }, index) => {
      const start = performance.now();
      for (let n = 0; n < 540; n++) {
        frame();
        pen.getImageData(0, 0, 1, 1);
      }
      best[index] = Math.min(best[index], (performance.now() - start) / 540);
    });
  }
  return best;
}

Object.assign(globalThis, { probe: { strayPixels, cellsRepainted, frameTimes } });
