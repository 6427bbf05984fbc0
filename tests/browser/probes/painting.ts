// Runs in a page: paints games with the app's own painter, for the tests and the benchmark.
import { Random } from "../../../core/base/random.ts";
import { createEngine } from "../../../core/game/create.ts";
import { loadArt, wantEffects } from "../../../web/paint/load.ts";
import { DEFAULT_CHOICE, lookFor } from "../../../web/paint/look.ts";
import { Painter } from "../../../web/paint/painter.ts";
import { haloing } from "../../../web/paint/snake/haloed.ts";
import { paintAfresh } from "../../../web/paint/stamp.ts";

const FRAME = 1000 / 60;
/** The pixels to a cell of a 30 × 30 board, on a phone 390 points wide at three to the point. */
const PHONE_CELL = 37;

const BY_DAY = { dark: false, forced: false, calm: false };

function easel(view, look, cellPixels) {
  const { width, height } = view.game.setup;
  const canvas = document.createElement("canvas");
  canvas.width = Math.round((view.turned ? height : width) * cellPixels);
  canvas.height = Math.round((view.turned ? width : height) * cellPixels);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  return {
    pen,
    painter: new Painter(pen, view, look),
    pixels: () => pen.getImageData(0, 0, canvas.width, canvas.height).data,
  };
}

async function dress(view, choice = {}, taste = {}) {
  const look = await lookFor({ ...DEFAULT_CHOICE, ...choice }, { ...BY_DAY, ...taste });
  wantEffects();
  await loadArt(view, look);
  return look;
}

/** Steers every snake that has no turn waiting toward food. */
function forage(game) {
  const { board, items, players } = game.world;
  players.forEach(({ snake, steering, out }, player) => {
    if (out) return;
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
async function strayPixels(job) {
  const { options, choice, taste, guided, turned, shrinks, frames, cellPixels = 13.3 } = job;
  const game = createEngine(options);
  const ghost = guided ? createEngine({ ...options, seed: options.seed + 1 }) : undefined;
  const { board, players } = game.world;
  const look = await dress({ game }, choice, taste);
  const [patched, whole] = [0, 1].map(() => easel({ game, turned }, look, cellPixels));
  const random = new Random(options.seed);
  const events = new Set();
  const read = game.world.journal.reader();
  let [now, stray, afterEnd] = [0, 0, 0];
  for (let frame = 0; frame < frames && afterEnd < 24; frame++) {
    const ms = random.below(25) === 0 ? random.between(100, 500) : random.between(8, 50);
    for (let left = frame < 12 ? 0 : ms; left > 0; left -= 40) {
      for (const each of [game, ghost ?? []].flat()) {
        // Toward the end nobody steers, so that there is a crash to paint.
        if (frame < frames * 0.7) forage(each);
        each.advance(Math.min(left, 40));
      }
    }
    if (shrinks && frame % 20 === 0 && players[0].snake.length > 2) players[0].snake.popTail();
    now += ms;
    for (const { type } of read()) events.add(type);
    if (game.status !== "playing") afterEnd++;
    const route = guided ? [players[0].snake.head] : undefined;
    while (route?.length < 4) route.push(board.beside(route.at(-1), 1));
    const nudge = {
      count: frame >> 2 < 3 ? frame >> 2 : 3,
      player: 0,
      heading: frame < 8 ? 0 : -1,
    };
    const view = { game, ghost, route, turned, nudge, aiming: frame < 12 };
    const compares = frame % 11 === 0;
    if (compares) whole.painter.invalidate();
    for (const { painter } of [patched, whole]) painter.paint(view, now);
    if (!compares) continue;
    const [a, b] = [patched.pixels(), whole.pixels()];
    for (let index = 0; index < a.length; index++) if (Math.abs(a[index] - b[index]) > 24) stray++;
  }
  return { stray, events: [...events] };
}

/**
 * The same frames with stamps and without: how many copies were made, and how many values
 * differ from all those near them. A stamp may lie half a pixel from where its outlines would.
 */
async function stampFlaws({ options, choice, turned }) {
  const view = { game: createEngine(options), turned, creature: haloing(0) };
  const look = await dress(view, choice);
  const [stamped, outlined] = [0, 1].map(() => easel(view, look, 40.3));
  for (const { painter } of [stamped, outlined]) painter.paint(view, 0);
  outlined.painter.scene.stamp = paintAfresh;
  outlined.painter.scene.marks.all();
  let [copies, flaws] = [0, 0];
  const { drawImage, canvas: { width } } = stamped.pen;
  stamped.pen.drawImage = (...given) => (copies++, drawImage.apply(stamped.pen, given));
  const near = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1].map((n) => n * 4));
  for (let frame = 1; frame <= 20; frame++) {
    forage(view.game);
    view.game.advance(37);
    for (const { painter } of [stamped, outlined]) painter.paint(view, frame * 37);
    if (frame % 10 !== 0) continue;
    const [a, b] = [stamped.pixels(), outlined.pixels()];
    for (let index = 0; index < a.length; index++) {
      if (Math.abs(a[index] - b[index]) <= 24) continue;
      const around = near.map((step) => b[index + step] ?? b[index]);
      if (a[index] < Math.min(...around) - 48 || a[index] > Math.max(...around) + 48) flaws++;
    }
  }
  return { copies, flaws };
}

/** How many colours a board has, a moment after its snakes set off. */
async function coloursOn({ options, choice, taste }) {
  const game = createEngine(options);
  const { painter, pixels } = easel({ game }, await dress({ game }, choice, taste), 41.5);
  for (let frame = 0; frame < 30; frame++) {
    forage(game);
    game.advance(40);
    painter.paint({ game }, frame * 40);
  }
  return new Set(new Uint32Array(pixels().buffer)).size;
}

/** For how long a board asks for frames, once a snake has eaten and then met a wall. */
async function restlessMs(taste) {
  const layout = { food: [{ cell: [0, 2] }, { cell: [2, 2] }] };
  const view = { game: createEngine({ mode: "classic", seed: 1, width: 3, height: 3, layout }) };
  const { painter } = easel(view, await dress(view, {}, taste), 20);
  painter.paint(view, 0);
  view.game.steer(0, "R");
  view.game.advance(1000);
  let now = 1000;
  while (painter.paint(view, now) && now < 60_000) now += 20;
  return now - 1000;
}

/** The cell of the canvas, as [row, column], that changes when a food is put on `cell`. */
async function whereShown(cell, turned) {
  const [width, height, side] = [5, 3, 20];
  const pictures = [];
  for (const food of [[], [{ cell }]]) {
    const game = createEngine({ mode: "classic", seed: 1, width, height, layout: { food } });
    const { painter, pixels } = easel({ game, turned }, await dress({ game }), side);
    painter.paint({ game, turned }, 0);
    pictures.push(pixels());
  }
  const across = (turned ? height : width) * side;
  const changed = [...pictures[0].keys()].filter((at) =>
    Math.abs(pictures[0][at] - pictures[1][at]) > 100
  );
  const middle = changed[changed.length >> 1] >> 2;
  return [Math.floor(middle / across / side), Math.floor(middle % across / side)];
}

/** The middle and the corner of the head, of a segment and of the monster, and then the board. */
async function originalColours() {
  const game = createEngine({ mode: "chase", seed: 3 });
  game.steer(0, "R");
  game.advance(1000);
  const view = { game, stepping: true };
  const { pen, painter } = easel(view, await dress(view, { original: true }, { dark: true }), 20);
  painter.paint(view, 0);
  const { snakes: [{ cells }], monster } = game.snapshot();
  const at = (
    [row, column],
    inset,
  ) => [...pen.getImageData(column * 20 + inset, row * 20 + inset, 1, 1).data];
  return [
    ...[cells[0], cells[2], monster].flatMap((cell) => [at(cell, 10), at(cell, 0)]),
    at([24, 0], 0),
  ];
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
  const { pen, painter } = easel({ game }, lookFor(DEFAULT_CHOICE, BY_DAY), PHONE_CELL);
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
  // The first frame paints everything, and the second cleans up after it.
  frame();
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

/** The mean cells repainted and outlines stroked in a frame, for each hedgehog, beyond a bare game's. */
async function hedgehogCosts(cellPixels) {
  const costs = [];
  for (const twists of [["patrol"], []]) {
    const game = createEngine({ mode: "classic", seed: 1, width: 22, height: 28, twists });
    const { pen, painter } = easel({ game }, await dress({ game }), cellPixels);
    for (const now of [0, 1]) painter.paint({ game }, now);
    const calls = { fillRect: 0, stroke: 0, movers: game.world.movers.length };
    for (const name of ["fillRect", "stroke"]) pen[name] = () => calls[name] += 1 / 60;
    forage(game);
    for (let frame = 1; frame <= 60; frame++) {
      game.advance(FRAME);
      painter.paint({ game }, frame * FRAME);
    }
    costs.push(calls);
  }
  const [busy, bare] = costs;
  const each = (name) => (busy[name] - bare[name]) / busy.movers;
  return { cells: each("fillRect"), outlines: each("stroke") };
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

Object.assign(globalThis, {
  probe: {
    strayPixels,
    stampFlaws,
    coloursOn,
    restlessMs,
    whereShown,
    originalColours,
    cellsRepainted,
    hedgehogCosts,
    frameTimes,
  },
});
