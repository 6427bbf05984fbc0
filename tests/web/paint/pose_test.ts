import { DIRECTIONS } from "../../../core/base/grid.ts";
import { Random } from "../../../core/base/random.ts";
import { createEngine } from "../../../core/game/create.ts";
import { Pose } from "../../../web/paint/snake/pose.ts";
import { assert, assertEquals } from "../../assert.ts";

const FRAME = 1000 / 60;

function watch(options) {
  const game = createEngine({ mode: "classic", seed: 1, ...options });
  const pose = new Pose(game, game.world.players[0]);
  let now = 0;
  const frame = (ms = FRAME) => {
    game.advance(ms);
    pose.update(now += ms, false);
    return pose.headPlaces();
  };
  return { game, pose, frame };
}

const heading = (direction) => ({
  layout: { snakes: [{ cells: [[5, 3], [5, 2], [5, 1]], heading: direction }], food: [] },
});

Deno.test("the drawn head is always in the cell where a turn would be made", () => {
  let frames = 0;
  for (let seed = 0; seed < 40; seed++) {
    const { game, frame } = watch({ seed, twists: ["wrap", "portals", "feast"] });
    const { board, players: [{ snake }] } = game.world;
    const random = new Random(seed);
    for (let n = 0; n < 600 && game.status === "playing"; n++, frames++) {
      if (random.below(12) === 0) game.steer(0, DIRECTIONS[random.below(4)]);
      const [[x, y]] = frame();
      const off = Math.max(
        Math.abs(x - board.column(snake.head) - 0.5),
        Math.abs(y - board.row(snake.head) - 0.5),
      );
      assert(off <= 0.5 + 1e-9, `seed ${seed}, frame ${n}: ${off} cells from the middle`);
    }
  }
  assert(frames > 10_000);
});

Deno.test("an accepted turn shows on the next frame, however early or late in the move", () => {
  for (const into of [1, 40, 75, 125]) {
    const { game, frame } = watch(heading("R"));
    frame(150);
    assertEquals(frame(into)[0][2], 0);
    game.steer(0, "D");
    const [[, , angle]] = frame();
    assert(angle > 0.3, `${into} ms into the move, the head turned by ${angle}`);
  }
});

Deno.test("the head glides evenly, and shows on both sides of a joined edge", () => {
  const { frame } = watch({ ...heading("R"), twists: ["wrap"] });
  let [[last]] = frame(150);
  let doubled = 0;
  for (let n = 0; n < 200; n++) {
    const places = frame(15);
    const [[x]] = places;
    assert(Math.abs((x - last + 12) % 12 - 0.1) < 1e-6, `from ${last} to ${x}`);
    if (places.length === 2) {
      assertEquals(Math.round(Math.abs(places[1][0] - x)), 12);
      doubled++;
    }
    last = x;
  }
  assert(doubled >= 9);
});

Deno.test("the tip of the tail never moves backwards, even when the snake grows", () => {
  const food = [5, 6, 8].map((column) => ({ cell: [5, column] }));
  const { game, pose, frame } = watch({ layout: { ...heading("R").layout, food } });
  const [player] = game.world.players;
  let last = -Infinity;
  while (game.status === "playing") {
    frame();
    const travelled = player.moves + pose.tip;
    assert(travelled >= last - 1e-9 && (last < -9 || travelled - last < 0.12), `${travelled}`);
    last = travelled;
  }
  assertEquals(player.score, 3);
});

Deno.test("the head stops short of a wall instead of sinking into it", () => {
  const { game, frame } = watch(heading("R"));
  let x = 0;
  while (game.status === "playing") [[x]] = frame();
  assert(x > 11.4 && x < 11.6, `the head is at ${x}`);
});

Deno.test("a head that a wall holds up stays still, and so does the tail", () => {
  const layout = { snakes: [{ cells: [[0, 22], [0, 21]], heading: "R" }], monster: [24, 0] };
  const { pose, frame } = watch({ mode: "chase", layout });
  for (let n = 0; n < 60; n++) frame();
  for (let n = 0; n < 40; n++) {
    const [[x]] = frame();
    assert(Math.abs(x - 24.5) < 0.01, `the head is at ${x}`);
    assertEquals(pose.tip, -1);
  }
});

Deno.test("after a flip the head sets off from the middle of what was the tail's cell", () => {
  const food = [{ cell: [5, 4] }, { cell: [0, 0] }];
  const { game, pose, frame } = watch({
    twists: ["flip"],
    layout: { ...heading("R").layout, food },
  });
  game.step();
  pose.reversedOn = 1;
  const [[x, y, angle]] = frame(0);
  assertEquals([x, y, Math.cos(angle)], [1.5, 5.5, -1]);
  assertEquals(pose.tip, -3);
});
