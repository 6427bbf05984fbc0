import type { Art, Layer } from "../art.ts";
import { between } from "../layers/movers.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, type Pen, type Point } from "../shapes.ts";

const HEAD = "#e5231b";
const TAIL = "#000";
const TAIL_BORDER = "#2f6bff";
const MONSTER = "#8a1fd1";
/** The board stays light in every theme, so that the black tail reads. */
const PAPER = {
  light: ["#fffdf6", "#f7f3e6"],
  dark: ["#d9d8cf", "#d1d0c5"],
  forced: ["#fff", "#fff"],
};
/** A square slides into its new cell this quickly, so that it is never seen where it is not. */
const SLIDE_MS = 70;

/** The original look of Chase: plain squares and digits, and nothing else. */
export const squares: Art = { layers: { ground: plainSquares } };

function plainSquares(scene: Scene): Layer {
  const { marks, look, world } = scene;
  const { board, items, players: [player], movers: [monster] } = world;
  const { snake } = player;
  const paper = PAPER[look.forced ? "forced" : look.dark ? "dark" : "light"];
  let { moves } = player;
  /** The game's time when the head last moved; a wall can hold it up for several periods. */
  let movedAt = -Infinity;
  let headPlace: Point;
  let monsterPlace: Point;

  function paintDigit(pen: Pen, place: Point, cell: number, colour: string): void {
    const item = items.at(cell);
    if (!item) return;
    // Browsers round up a font as small as one unit, so it is drawn large and scaled down.
    at(pen, ...place, scene.upright, 1 / 20, () => {
      pen.font = "800 22px system-ui, sans-serif";
      pen.textAlign = "center";
      pen.fillStyle = colour;
      pen.fillText(String(item.value), 0, 8.2);
    });
  }

  return {
    update() {
      const made = player.moves - moves;
      moves = player.moves;
      if (made > 0) movedAt = player.timer.since;
      // The ring remembers only two cells behind the tail, so a longer leap repaints everything.
      if (made > 2) marks.all();
      for (let back = Math.min(made, 2); back > 0; back--) {
        marks.cell(snake.at(back));
        marks.cell(snake.at(snake.length + back - 1));
      }

      const { game, stepping } = scene.view;
      const slides = !stepping && game.status === "playing";
      const slid = (since: number) =>
        slides ? clamp((world.time + game.fraction - since) / SLIDE_MS) : 1;
      headPlace = between(scene, snake.at(1), snake.head, slid(movedAt));
      // Nothing moves on the instant of a catch, so the picture shows the pounce.
      monsterPlace = player.crash
        ? between(scene, monster.cell, snake.head, 0.6)
        : between(scene, monster.from, monster.cell, slid(monster.timer.since));
      for (const place of [headPlace, monsterPlace]) marks.box(...place, 0.5);
    },

    paint(pen, eachCell) {
      eachCell((cell) => {
        paintSquare(pen, paper[(board.row(cell) + board.column(cell)) & 1]);
        if (board.occupancy.has(cell) && cell !== snake.head) {
          paintSquare(pen, TAIL_BORDER);
          paintSquare(pen, TAIL, 0.76);
        }
        paintDigit(pen, [0.5, 0.5], cell, "#111");
      });
      paintSquare(pen, HEAD, 1, headPlace);
      paintSquare(pen, MONSTER, 1, monsterPlace);
      // Food stays visible under the monster.
      paintDigit(pen, monsterPlace, monster.cell, "#fff");
    },
  };
}

function paintSquare(pen: Pen, colour: string, side = 1, [x, y]: Point = [0.5, 0.5]): void {
  pen.fillStyle = colour;
  pen.fillRect(x - side / 2, y - side / 2, side, side);
}
