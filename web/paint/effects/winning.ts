import type { Art, Effect, Layer } from "../art.ts";
import { paintPicture, type Picture } from "../picture.ts";
import type { Scene } from "../scene.ts";
import { at, clamp, easeOut, hump, type Point, TURN } from "../shapes.ts";
import { burst, enlargement, paintStar, ripple, scatter } from "./sparks.ts";

const PARTY = ["#ff4f6d", "#ffd23c", "#3ec9ff", "#fff", "#b86bff", "#ff9a26"];
const FIREWORKS = 7;
const CONFETTI = 90;
const MOST_GLINTS = 40;
const CROWNING_MS = 500;

const CROWN: Picture = {
  rim: ["#6b3d00", 5],
  parts: [["#ffd23c", "M-28 18L-35-18-15-2 0-26 15-2 35-18 28 18z"], ["#f59e14", "M-26 14h52", 7]],
};

/**
 * A winner is crowned, and glints from head to tail. Only a snake that won alone gets a party,
 * because the winner of a duel may be the player's rival.
 */
export const winning: Art = {
  layers: { effects: crown },
  react({ type }, scene) {
    const winner = type === "ended" && winnerOf(scene);
    if (!winner) return;
    const cells = winner.snake.cells();
    const every = Math.ceil(cells.length / MOST_GLINTS);
    const glints = cells.filter((_, index) => index % every === 0).map((
      cell,
      index,
      { length },
    ): Effect => ({
      place: scene.centre(cell),
      reach: 0.6,
      ms: 420,
      delay: index / length * 600,
      paint: (pen, age) => at(pen, 0, 0, age, hump(age) * 0.45, () => paintStar(pen, "#fff", 4)),
    }));
    return scene.world.status === "won"
      ? [...glints, ...fireworks(scene), confetti(scene)]
      : glints;
  },
};

function winnerOf({ world: { players, status, winner } }: Scene) {
  return players.find(({ index, crash }) => !crash && (status === "won" || index === winner));
}

function crown(scene: Scene): Layer {
  return {
    update() {
      const winner = winnerOf(scene);
      if (winner) scene.marks.around(winner.snake.head, 2.2);
    },
    paint(pen) {
      const winner = winnerOf(scene);
      if (!winner) return;
      const age = scene.motion(scene.last.ended, CROWNING_MS);
      const [x, y] = scene.centre(winner.snake.head);
      // On the top row it sits lower, to stay on the board.
      const lift = Math.min(0.62, (scene.view.turned ? x : y) - 0.3);
      at(pen, x, y, scene.upright, 1, () => {
        const size = enlargement(scene) * (easeOut(age) + hump(age) * 0.6);
        at(pen, 0, -lift, -0.15, size, () => paintPicture(pen, CROWN));
      });
    },
  };
}

function fireworks({ world: { board: { width, height } } }: Scene): Effect[] {
  const radius = Math.max(0.8, Math.min(width, height) / 4);
  return Array.from({ length: FIREWORKS }, (_, n) => {
    const place: Point = [
      width * (0.15 + 0.7 * scatter(n + 1)),
      height * (0.15 + 0.7 * scatter(n + 40)),
    ];
    const colour = PARTY[n % PARTY.length];
    return [burst(place, [colour, colour, "#fff"], radius, 800), ripple(place, colour, radius, 500)]
      .map((effect) => ({ ...effect, delay: n * 210 }));
  }).flat();
}

function confetti({ view, world: { board: { width, height } } }: Scene): Effect {
  const [across, down] = view.turned ? [height, width] : [width, height];
  const size = Math.sqrt(Math.max(across, down)) / 14;
  return {
    place: [width / 2, height / 2],
    reach: Math.max(width, height) / 2,
    ms: 2600,
    paint(pen, age) {
      for (let n = 1; n <= CONFETTI; n++) {
        const fallen = clamp((age - scatter(n) * 0.4) / (0.4 + scatter(n + 0.3) * 0.2));
        const flutter = fallen * TURN * 2 + n;
        const x = (scatter(n + 0.6) - 0.5) * across + Math.sin(flutter) * size * 2;
        pen.fillStyle = PARTY[n % PARTY.length];
        at(pen, x, (fallen - 0.5) * (down + size * 4), flutter, size, () => {
          pen.fillRect(-0.6, 0, 1.2, 0.8 * Math.cos(flutter * 1.7));
        });
      }
    },
  };
}
