import { onNextFrame } from "../../../web/platform/frames.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a frame that its games have used up leaves painting to the next, but never twice", () => {
  const [frames, painted] = [[], []];
  let now = 0;
  globalThis.requestAnimationFrame = (run) => frames.push(run);
  performance.now = () => now;
  for (const [frame, ms] of [1, 30, 1, 30, 30, 30, 30].entries()) {
    onNextFrame("run", () => now += ms);
    onNextFrame("paint", paint);
    for (const run of frames.splice(0)) run(frame);
  }
  assertEquals(painted, [0, 2, 4, 6]);

  function paint(frame) {
    painted.push(frame);
  }
});
