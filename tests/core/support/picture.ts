// Positions as small pictures, one character a cell:
//
//   A B C D  the heads of players 0 to 3       * 2-9  food worth 1, or its number
//   > < ^ v  a segment, pointing to the next   M      the monster
//   o        a segment across an edge/portal   # @    a block, a portal
//   $        a golden food (drawn, never read)
import { createEngine } from "../../../core/game/create.ts";
import { assertEquals } from "../../assert.ts";

export const STEPS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };
const ARROWS = { "^": STEPS.U, "v": STEPS.D, "<": STEPS.L, ">": STEPS.R };
const HEADS = ["A", "B", "C", "D"];

const rowsOf = (picture) => picture.trim().split("\n").map((line) => line.trim().split(/ +/));

/** The size and layout that a picture shows. */
export function read(picture) {
  const rows = rowsOf(picture);
  const marks = rows.flatMap((row, r) => row.map((mark, c) => ({ mark, cell: [r, c] })));
  const find = (wanted) => marks.find(({ mark }) => mark === wanted)?.cell;
  const behind = ([row, column]) =>
    marks.find(({ mark, cell }) =>
      mark in ARROWS && cell[0] + ARROWS[mark][0] === row && cell[1] + ARROWS[mark][1] === column
    )?.cell;
  const snakes = HEADS.map(find).filter(Boolean).map((head) => {
    const cells = [];
    for (let cell = head; cell; cell = behind(cell)) cells.push(cell);
    return { cells };
  });
  const food = marks.filter(({ mark }) => /[*2-9]/.test(mark))
    .map(({ mark, cell }) => ({ cell, value: Number(mark) || 1 }));
  const all = (wanted) =>
    find(wanted) && marks.filter(({ mark }) => mark === wanted).map(({ cell }) => cell);
  const layout = { snakes, food, monster: find("M"), blocks: all("#"), portals: all("@") };
  return { width: rows[0].length, height: rows.length, layout };
}

/** Starts the game that a picture shows. Parts of `options.layout` replace the picture's. */
export function start(mode, picture, options = {}) {
  const { layout, ...size } = read(picture);
  const parts = { ...layout, ...options.layout };
  return createEngine({ mode, seed: 1, ...size, ...options, layout: parts });
}

export function draw({ width, height, snakes, food, items, monster, blocks = [], portals = [] }) {
  const rows = Array.from({ length: height }, () => Array(width).fill("."));
  const put = ([row, column], mark) => rows[row][column] = mark;
  for (const cell of blocks) put(cell, "#");
  for (const cell of portals) put(cell, "@");
  for (const { cell, value } of food) put(cell, value > 1 ? value : "*");
  for (const { cell } of items) put(cell, "$");
  snakes.forEach(({ cells }, player) => {
    if (cells.length === 0) return;
    for (let i = cells.length - 1; i > 0; i--) put(cells[i], arrow(cells[i], cells[i - 1]));
    put(cells[0], HEADS[player]);
  });
  if (monster) put(monster, "M");
  return rows.map((row) => row.join(" ")).join("\n");
}

function arrow(from, to) {
  const leads = ([down, right]) => from[0] + down === to[0] && from[1] + right === to[1];
  return Object.keys(ARROWS).find((mark) => leads(ARROWS[mark])) ?? "o";
}

export function assertShows(game, picture) {
  assertEquals(draw(game.snapshot()), rowsOf(picture).map((row) => row.join(" ")).join("\n"));
}

/** Steers player 0 by each letter in turn, and runs the game through that snake's next move. */
export function play(game, directions) {
  for (const direction of directions) {
    game.steer(0, direction);
    game.runUntil(game.world.players[0].timer.due);
  }
  return game;
}

export const snakeOf = (game, player = 0) => game.snapshot().snakes[player];
export const headOf = (game, player = 0) => snakeOf(game, player).cells[0];
export const foodOf = (game) => game.snapshot().food.map(({ cell }) => cell);
/** What each snake crashed into, or null. */
export const causesOf = (game) => game.world.players.map(({ crash }) => crash?.cause ?? null);

/** Steers every player by its letter of `directions`, unless that is ".", and runs one instant. */
export function playAll(game, directions) {
  [...directions].forEach((direction, player) =>
    direction !== "." && game.steer(player, direction)
  );
  game.step();
  return game;
}
