import { createGame } from "../../core/mod.ts";
import { fromLink, toLink } from "../../core/share/mod.ts";
import { assert, assertEquals, assertRejects } from "../assert.ts";

const BASE = "https://example.org/snake/";

function duel() {
  const game = createGame({ mode: "duel", seed: 4, twists: ["wrap"] });
  for (const direction of "URDLURDRU") {
    game.steer(0, direction);
    game.advance(300);
  }
  return game;
}

Deno.test("a link gives back the same game, which can go on", async () => {
  const game = duel();
  const link = await toLink(game, `${BASE}#old`);
  assert(link.startsWith(`${BASE}#replay=`));
  const copy = await fromLink(`Look: ${link}.`);
  assertEquals(copy.snapshot(), game.snapshot());
  for (const each of [game, copy]) each.advance(2000);
  assertEquals(copy.hash(), game.hash());
});

Deno.test("bad arguments and bad links are RangeErrors that say why", async () => {
  const link = await toLink(duel(), BASE);
  const wide = createGame({ mode: "classic", seed: 1, width: 101 });
  await assertRejects(() => toLink({}, BASE), RangeError, "game must be");
  await assertRejects(() => toLink(duel()), RangeError, "base must be");
  await assertRejects(() => toLink(wide, BASE), RangeError, "too large");
  await assertRejects(() => fromLink(null), RangeError, "link must be");
  await assertRejects(() => fromLink(BASE), RangeError, "no such link");
  await assertRejects(() => fromLink(link.slice(0, -9)), RangeError, "cut short");
  await assertRejects(() => fromLink(link.slice(0, -1) + "-"), RangeError, "altered");
});

Deno.test("links open where there is no raw deflate, as in early Node 20", async () => {
  const Whole = DecompressionStream;
  globalThis.DecompressionStream = class extends Whole {
    constructor(format) {
      super(format === "deflate-raw" ? "unknown" : format);
    }
  };
  try {
    assertEquals((await fromLink(await toLink(duel(), BASE))).hash(), duel().hash());
  } finally {
    globalThis.DecompressionStream = Whole;
  }
});
