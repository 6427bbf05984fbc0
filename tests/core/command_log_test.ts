import fc from "fast-check";
import { CommandLog } from "../../core/game/command_log.ts";
import { assertEquals } from "../assert.ts";
import { check } from "./support/random_play.ts";

Deno.test("logs that are copied and added to in any order each equal a plain list", () => {
  const steps = fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.nat(40)), { size: "medium" });
  check(200, steps, fc.nat(), (steps, place) => {
    const pairs = [{ log: new CommandLog(), list: [] }];
    let next = 0;
    for (const [pick, isCopied, count] of steps) {
      const { log, list } = pairs[pick % pairs.length];
      if (isCopied) pairs.push({ log: log.copy(), list: [...list] });
      for (let added = 0; added < count; added++) {
        log.push(next);
        list.push(next++);
      }
    }
    for (const { log, list } of pairs) {
      const first = place % (list.length + 1);
      assertEquals([log.length, [...log.from(0)]], [list.length, list]);
      assertEquals([...log.from(first)], list.slice(first));
    }
  });
});

Deno.test("what a log hands out is a copy", () => {
  const log = new CommandLog();
  log.push(5);
  log.from(0)[0] = 6;
  assertEquals([...log.from(0)], [5]);
});
