import { Random } from "../../../core/base/random.ts";
import { Stroke } from "../../../web/input/stroke.ts";
import { REACH } from "../../../web/input/swipe.ts";
import { assert, assertEquals } from "../../assert.ts";

/** The directions that a finger gives along these points. */
function read(points, reach = REACH.normal) {
  const stroke = new Stroke(...points[0], reach);
  return points.map((point) => stroke.moveTo(...point) ?? "").join("");
}

/** A path of legs, each `[degrees clockwise from right, pixels]`, with a point every `gap`. */
function path(legs, gap = 4, shake = () => 0) {
  let [x, y] = [0, 0];
  const points = [[x, y]];
  for (const [degrees, length] of legs) {
    const count = Math.ceil(length / gap);
    for (let n = 0; n < count; n++) {
      x += Math.cos(degrees * Math.PI / 180) * length / count;
      y += Math.sin(degrees * Math.PI / 180) * length / count;
      points.push([x + shake(), y + shake()]);
    }
  }
  return points;
}

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const shaking = (random, pixels) => () => random.between(-100, 100) * pixels / 100;

Deno.test("a swipe fires once, as soon as it has gone far enough", () => {
  for (const reach of Object.values(REACH)) {
    for (const [index, direction] of [..."RDLU"].entries()) {
      assertEquals(read(path([[index * 90, reach - 0.5]], 1), reach), "");
      assertEquals(read(path([[index * 90, reach + 0.5]], 1), reach), direction);
      assertEquals(read(path([[index * 90 + 30, 600]]), reach), direction);
    }
  }
});

Deno.test("a flick that arrives as one event counts, and a resting finger does not", () => {
  assertEquals(read([[0, 0], [30, -200]]), "U");
  const shake = shaking(new Random(1), 5);
  assertEquals(read(repeat(500, () => [shake(), shake()])), "");
});

Deno.test("a corner is measured from its tip, however long the run before it", () => {
  for (let run = 40; run < 300; run += 7) {
    assertEquals(read(path([[0, run], [90, REACH.normal + 1]], 1)), "RD");
    assertEquals(read(path([[0, run], [180, REACH.normal * 1.5 + 1]], 1)), "RL");
  }
});

Deno.test("a drag gives a turn for each corner, though tilted, shaky or quick", () => {
  const random = new Random(2);
  for (let trial = 0; trial < 500; trial++) {
    const tilt = random.between(-15, 15);
    const legs = [0, 90, 0, 270, 180, 270].map((degrees) => [
      degrees + tilt + random.between(-10, 10),
      random.between(60, 150),
    ]);
    const points = path(legs, random.between(2, 30), shaking(random, 1.5));
    assertEquals(read(points), "RDRULU", `trial ${trial}`);
  }
});

Deno.test("rounded corners and circles turn, but the arc of a thumb does not", () => {
  const arc = (degrees, length) => repeat(60, (n) => [degrees * n / 59, length / 60]);
  for (const radius of [20, 40, 80, 160]) {
    assertEquals(read(path([[0, 60], ...arc(90, radius * Math.PI / 2), [90, 80]])), "RD");
    assertEquals(read(path(arc(320, radius * 5.6))), "RDLU", `radius ${radius}`);
  }
  for (const length of [60, 150, 300]) assertEquals(read(path(arc(60, length))), "R");
});

Deno.test("the hook of a lifting finger is no turn", () => {
  for (let degrees = 0; degrees < 360; degrees += 15) {
    assertEquals(read(path([[0, 80], [degrees, 14]], 2)), "R");
  }
});

Deno.test("a jittery diagonal gives one direction", () => {
  const random = new Random(3);
  for (const [reach, jitter] of [[REACH.high, 2], [REACH.normal, 4], [REACH.low, 6]]) {
    for (let trial = 0; trial < 500; trial++) {
      const degrees = random.below(4) * 90 + random.between(35, 55);
      const turns = read(
        path([[degrees, 400]], random.between(2, 16), shaking(random, jitter)),
        reach,
      );
      assertEquals(turns.length, 1, `${turns} from trial ${trial} with a reach of ${reach}`);
    }
  }
});

Deno.test("a run that bends onto the diagonal does not zigzag", () => {
  const random = new Random(4);
  for (let trial = 0; trial < 500; trial++) {
    const turns = read(path([[0, 60], [45, 300]], random.between(2, 16), shaking(random, 3)));
    assert(["R", "RD"].includes(turns), `${turns} from trial ${trial}`);
  }
  assertEquals(read(path([[0, 60], [40, 100], [90, 80]])), "RD", "and may still straighten out");
});

Deno.test("small stairs are a diagonal, and large ones are meant", () => {
  const stairs = (size) => repeat(12, (n) => [n % 2 * 90, size]);
  for (const gap of [1, 4, 100]) {
    for (let size = 7; size < REACH.normal; size++) {
      assertEquals(read(path(stairs(size), gap)).length, 1, `stairs of ${size}`);
    }
    assertEquals(read(path(stairs(30), gap)), "RD".repeat(6));
  }
});
