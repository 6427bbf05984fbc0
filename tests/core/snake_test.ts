import fc from "fast-check";
import { Bitmap, countBits } from "../../core/base/bitmap.ts";
import { Snake } from "../../core/base/snake.ts";
import { assertEquals } from "../assert.ts";
import { check } from "./support/random_play.ts";

Deno.test("the ring keeps its order as it wraps and doubles, and two cells behind the tail", () => {
  check(30, fc.array(fc.boolean(), { minLength: 200, maxLength: 400 }), (growths) => {
    const snake = new Snake(new Bitmap(512));
    for (const cell of [0, 1, 2]) snake.pushHead(cell);
    snake.popTail();
    snake.popTail();
    growths.forEach((grows, move) => {
      const head = move + 3;
      if (!grows) snake.popTail();
      snake.pushHead(head);
      const path = (cellAt) => Array.from({ length: snake.length + 2 }, (_, i) => cellAt(i));
      assertEquals(path((index) => snake.at(index)), path((index) => head - index));
      assertEquals([snake.head, snake.tail], [head, head - snake.length + 1]);
    });
  });
});

Deno.test("a cell stays covered until the last segment on it has left", () => {
  const occupancy = new Bitmap(8);
  const snake = new Snake(occupancy);
  for (const cell of [5, 5, 5, 6]) snake.pushHead(cell);
  const covered = [1, 2, 3].map(() => (snake.popTail(), occupancy.has(5)));
  assertEquals(covered, [true, true, false]);
});

Deno.test("countBits counts the ones of any word", () => {
  check(500, fc.integer(), (word) => {
    assertEquals(countBits(word), (word >>> 0).toString(2).replaceAll("0", "").length);
  });
});
