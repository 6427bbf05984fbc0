import { Clock } from "../../../web/play/clock.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a hitch is not caught up, a stall is told first, and a rest is no stall", () => {
  const [frames, heard] = [[], []];
  globalThis.requestAnimationFrame = (run) => frames.push(run);
  const subject = {
    running: true,
    tick: (ms) => heard.push(ms),
    stalled: () => (subject.running = false, heard.push("stall")),
  };
  const clock = new Clock(subject);
  clock.wind();
  for (const now of [0, 16, 916, 20_916]) frames.shift()(now);
  assertEquals([heard.splice(0), frames], [[0, 16, 100, "stall"], []]);

  subject.running = true;
  clock.wind();
  for (const now of [60_000, 60_016]) frames.shift()(now);
  assertEquals(heard, [0, 16]);
});
