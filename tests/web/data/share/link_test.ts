import fc from "fast-check";
import { Random } from "../../../../core/base/random.ts";
import { createBot } from "../../../../core/bots/mod.ts";
import { fromBase64Url, toBase64Url } from "../../../../core/game/base64url.ts";
import { createEngine } from "../../../../core/game/create.ts";
import { encodeRecord } from "../../../../core/game/record_text.ts";
import { restore } from "../../../../core/game/create.ts";
import { verify } from "../../../../web/data/verify.ts";
import { deflate } from "../../../../core/share/deflate.ts";
import { base36, seal, unseal } from "../../../../core/share/envelope.ts";
import { looksLikeLink, MAX_LINK_LENGTH } from "../../../../core/share/link.ts";
import { makeLink, readLink } from "../../../../web/data/share/link.ts";
import { assert, assertEquals, assertMatch, assertRejects } from "../../../assert.ts";
import { endless, play, tour } from "../support.ts";

const BASE = "https://example.org/games/snake/";
const record = play({ mode: "duel", seed: 4, twists: ["wrap"] }).record();
const link = await makeLink(record, BASE);
const start = link.indexOf("=") + 1;

const refused = (text, cause) => assertRejects(() => readLink(text), Error, cause);
const bytesOf = (record) => fromBase64Url(encodeRecord(record));

/** A link with a right checksum round any bytes at all. */
async function forge(bytes, size = bytes.length) {
  return `#replay=${seal(`1${base36(size, 4)}${toBase64Url(await deflate(bytes))}`)}`;
}

function piloted(size) {
  const game = createEngine({ mode: "classic", seed: 1, ...size });
  const bot = createBot(game, 0, "autopilot");
  while (game.world.players[0].score < 100) {
    game.steer(0, bot.choose());
    game.step();
  }
  return game;
}

/** Turns at random on most moves, drifting toward the food and keeping its tail within reach. */
function zigzag(size) {
  const game = createEngine({ mode: "classic", seed: 1, ...size });
  const random = new Random(1);
  const { board, items, players: [player] } = game.world;
  const around = (cell) => [0, 1, 2, 3].map((heading) => board.next(cell, heading));
  const isFree = (cell) => !board.stops(cell) && !board.occupancy.has(cell);
  const isSafe = (first) => {
    const { snake } = player;
    if (snake.length < 3) return isFree(first);
    const tail = snake.at(snake.length - 1);
    const reached = new Set(isFree(first) ? [first] : []);
    for (const cell of reached) {
      if (around(cell).includes(tail)) return true;
      for (const next of around(cell).filter(isFree)) reached.add(next);
    }
    return first === tail;
  };
  while (game.status === "playing" && player.score < 100) {
    const choices = around(player.snake.head).map((cell, heading) => {
      return {
        cell,
        heading,
        cost: board.distance(cell, items.all[0]?.cell) + random.below(1000) / 250,
      };
    }).sort((a, b) => a.cost - b.cost);
    game.command(0, choices.find(({ cell }) => isSafe(cell)).heading);
    game.step();
  }
  return game;
}

Deno.test("a link, or its fragment alone, gives the record back", async () => {
  assertMatch(link, /^https:\/\/example\.org\/games\/snake\/#replay=[\w-]+[a-z\d]$/);
  assertEquals(await readLink(link), record);
  assertEquals(await readLink(new URL(link).hash), record);
  assertEquals(await makeLink(record, `${BASE}#replay=old`), link);
});

Deno.test("what chat apps add does no harm", async () => {
  const at = start + 30;
  const forms = [
    ...[".", "!?", ")", "…", "_", "-", " \n", "%20", "%E2", ". Beat that"].map((end) => link + end),
    ...[" ", "\r\n", "%20", "%0D%0A", "\u200b", "%C2%A0", "\u00ad"]
      .map((gap) => link.slice(0, at) + gap + link.slice(at)),
    `100% my best: <${link}>`,
    encodeURIComponent(link),
  ];
  for (const form of forms) assertEquals(await readLink(form), record);
});

Deno.test("a link cut anywhere says so", async () => {
  for (let end = start - 6; end < link.length; end++) {
    await refused(link.slice(0, end), "cut short");
    if (end >= start) await refused(`${link.slice(0, end)}…`, "cut short");
  }
});

Deno.test("a link with any character changed, or one lost or added inside, was altered", async () => {
  for (let at = start; at < link.length; at++) {
    const edit = (text) => link.slice(0, at) + text + link.slice(at + 1);
    for (const other of "0zA") if (other !== link[at]) await refused(edit(other), "altered");
    if (at < start + 11 || at >= link.length - 8) continue;
    await refused(edit(""), "altered");
    await refused(edit(`A${link[at]}`), "altered");
  }
});

Deno.test("a newer link, record or twist says so; other text is no link", async () => {
  await refused(`#replay=${seal("2_whatever_comes_next")}`, "newer version");
  await refused(await makeLink({ ...record, version: 99 }, BASE), "newer version");
  const setup = { ...record.setup, twists: ["gravity"] };
  await refused(await makeLink({ ...record, setup }, BASE), "newer version");
  await refused(`${BASE}#scores`, "not a link to a replay");
});

Deno.test("moves that do not fit the game are refused in spite of a right checksum", async () => {
  await refused(await makeLink({ ...record, instants: record.instants + 1 }, BASE), "altered");
  await refused(await makeLink({ ...endless(5).record(), time: 3e8 }, BASE), "altered");
});

Deno.test("limits are checked before inflating, and inflating stops at the stated size", async () => {
  await refused(`#replay=${"a".repeat(MAX_LINK_LENGTH)}`, "too large");
  await refused(`#replay=${seal("1zzzz_not_even_deflate")}`, "too large");
  await refused(await forge(bytesOf(record), bytesOf(record).length - 1), "altered");
  await refused(await forge("\0".repeat(2_000_000), 100), "altered");
  await refused(await forge(bytesOf(record).replace(",24,18,", ",1e9,1,")), "too large");
  const wide = endless(1, { width: 101 }).record();
  await assertRejects(() => makeLink(wide, BASE), Error, "too large");
});

Deno.test("a costly record lets the page run, and is given up", async () => {
  // A clock that moves a millisecond at every look makes any record costly, on any machine.
  let now = 0;
  performance.now = () => now++;
  try {
    const long = endless(100_000).record();
    const pending = verify(long, 100);
    assert(now < 100, "it gave way before it was done");
    await assertRejects(() => pending, Error, "too large");
    assert(now < 200);
    await refused(await makeLink(long, BASE), "too large");
  } finally {
    delete performance.now;
  }
});

Deno.test("a hundred foods fit in 2,000 characters, on every board and in three styles", async () => {
  for (const [width, height] of [[8, 14], [12, 20], [16, 28], [28, 16]]) {
    const games = [
      tour({ seed: 1, width, height }, 100),
      piloted({ width, height }),
      zigzag({ width, height }),
    ];
    for (const game of games) {
      assertEquals(game.world.players[0].score, 100);
      const { length } = await makeLink(game.record(), BASE);
      assert(length < 2000, `${length} characters on ${width} × ${height}`);
    }
  }
});

Deno.test("a game that fills 30 × 30 goes by link", async () => {
  const game = tour({ seed: 1, width: 30, height: 30, speed: "slow" });
  const received = await readLink(await makeLink(game.record(), BASE));
  assertEquals(restore(received).snapshot().snakes[0].score, 899);
});

Deno.test("fuzz: a forged link plays out, or is refused in plain words", async () => {
  const bytes = bytesOf(record);
  const { body } = unseal(link.slice(start));
  const swap = (text, at, character) => text.slice(0, at) + character + text.slice(at + 1);
  const links = fc.oneof(
    fc.tuple(fc.nat(bytes.length), fc.nat(255))
      .map(([at, byte]) => () => forge(swap(bytes, at, String.fromCharCode(byte)))),
    fc.tuple(fc.nat(body.length), fc.constantFrom("", ..."09AZaz_-!"))
      .map(([at, character]) => () => `#replay=${seal(swap(body, at, character))}`),
    fc.string({ unit: "binary" }).map((text) => () => `#replay=${text}`),
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(links, async (make) => {
    const read = await readLink(await make()).catch((error) => error);
    if (read instanceof Error) assertMatch(read.message, /^This (link was|game is too large)/);
    else assertEquals(restore(read).instants, read.instants);
    outcomes.add(read.message ?? "read");
  });
  await fc.assert(property, { seed: 3, numRuns: 600 });
  assert(outcomes.has("read") && outcomes.size >= 4);
});

Deno.test("a spoilt link is still taken for one, and another site's fragment is not", async () => {
  const link = await makeLink(endless(5).record(), "");
  const ours = [link, link.slice(0, 4), link.replace("replay", "reply"), `#${link.slice(8)}`];
  assertEquals(ours.filter((fragment) => !looksLikeLink(fragment)), []);
  assertEquals(["#_=_", "#top", "#rules", "#utm_source=chat"].filter(looksLikeLink), []);
});

Deno.test("a cut link says so, whatever follows the cut", async () => {
  const ends = ["… Read more", "... Read more", " Read more".repeat(20), "?utm_source=x", "&a=b"];
  for (let cut = start - 6; cut < link.length; cut++) {
    for (const end of ends) {
      const { hash } = new URL(link.slice(0, cut) + end);
      assert(looksLikeLink(hash), hash);
      await refused(hash, "cut short");
    }
  }
});
