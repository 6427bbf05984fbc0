import fc from "fast-check";
import { levelOf } from "../../../../core/blueprint/progress.ts";
import { fromBase64Url, toBase64Url } from "../../../../core/game/base64url.ts";
import { encodeRecord } from "../../../../core/game/record_text.ts";
import { formatLevel, LEVELS, solutionOf } from "../../../../core/levels/mod.ts";
import { deflate } from "../../../../core/share/deflate.ts";
import { base36, seal } from "../../../../core/share/envelope.ts";
import { isLevelLink, looksLikeLink, packLink } from "../../../../core/share/link.ts";
import { fromLink } from "../../../../core/share/mod.ts";
import { meritOf } from "../../../../web/data/levels.ts";
import { makeLevelLink, readLevelLink } from "../../../../web/data/share/level_link.ts";
import { findAddress } from "../../../../web/data/share/pasted.ts";
import { withAims } from "../../../../web/screens/editor/aims.ts";
import { assert, assertEquals, assertMatch, assertRejects } from "../../../assert.ts";
import { fixtureLines } from "../../../core/support/fixtures.ts";
import { CORNER, QUICK, run } from "../drawn.ts";
import { endless } from "../support.ts";

const BASE = "https://example.org/games/snake/";
const win = run(CORNER, QUICK).record();
const link = await makeLevelLink(CORNER, win, BASE);

const refused = (text, cause) => assertRejects(() => readLevelLink(text), Error, cause);
const marked = (record) => packLink(record, BASE, "level");
const withText = (edit) => ({ ...win, setup: { ...win.setup, level: edit(win.setup.level) } });

Deno.test("every golden level link opens, with its level and its mark", async () => {
  for (const { link, text, merit, stars } of fixtureLines("level_links.jsonl")) {
    const game = await readLevelLink(link);
    assertEquals([game.setup.level, meritOf(game), game.snapshot().stars], [text, merit, stars]);
    assertEquals((await fromLink(link)).hash(), game.hash());
  }
});

Deno.test("a typical level goes in under 600 characters, with aims that its win meets", async () => {
  const lengths = [];
  for (const level of LEVELS) {
    const record = run(level, solutionOf(level)).record();
    lengths.push((await makeLevelLink(level, record, BASE)).length);
    const aimed = withAims({ ...level, aims: [] }, { record: encodeRecord(record) });
    const game = await readLevelLink(await makeLevelLink(aimed, record, BASE));
    assertEquals(game.snapshot().stars, 3, level.id);
    assert(aimed.aims.length > 0 || game.world.players[0].score === 0, level.id);
  }
  lengths.sort((a, b) => a - b);
  assert(lengths[Math.floor(lengths.length * 0.9)] < 600, String(lengths));
});

Deno.test("a link carries the name as it is now, and is found in a message", async () => {
  const name = "<b>Tom & Zoë’s 🐍: #1</b>";
  const sent = await makeLevelLink({ ...CORNER, name }, win, BASE);
  for (
    const message of [
      `Beat this #1: ${sent}.`,
      sent.replace(/.{40}/g, "$&\r\n"),
      encodeURIComponent(sent),
    ]
  ) {
    const { hash } = findAddress(message);
    assert(looksLikeLink(hash) && isLevelLink(hash));
    assertEquals(levelOf((await readLevelLink(hash)).setup).name, name);
  }
});

Deno.test("a link cannot make its level one of the Journey's", async () => {
  const game = await readLevelLink(await marked(withText((text) => `id: 1-1\nworld: 1\n${text}`)));
  assertEquals(game.setup.level, formatLevel(CORNER));
});

Deno.test("only a win of that very level, at its own speed, is a mark", async () => {
  const others = [
    run(CORNER, "UU").record(),
    run(CORNER, "L").record(),
    run(CORNER, QUICK, "fast").record(),
    run(CORNER, QUICK, "slow").record(),
    withText((text) => text.replace("...*", ".#.*")),
    endless(5).record(),
  ];
  for (const record of others) await refused(await marked(record), "altered, so its level");
});

Deno.test("a cut, oversize or newer link says so", async () => {
  for (let end = link.indexOf("#") + 2; end < link.length; end++) {
    const { hash } = new URL(`${link.slice(0, end)}… Read more`);
    assert(looksLikeLink(hash) && isLevelLink(hash), hash);
    await refused(hash, "cut short");
  }
  assertEquals(["#levels", "#license", "#top"].filter(looksLikeLink), []);
  await refused(`#level=${"a".repeat(600_000)}`, "too large");
  await refused(`#level=${seal("1zzzz_")}`, "too large");
  await refused(`#level=${seal("2_whatever_comes_next")}`, "newer version");
  await refused(await marked(withText((text) => `gravity: down\n${text}`)), "newer version");
});

Deno.test("fuzz: a forged link is a level that was won, or is refused in plain words", async () => {
  const bytes = fromBase64Url(encodeRecord(win));
  const forge = async (bytes) =>
    `#level=${seal(`1${base36(bytes.length, 4)}${toBase64Url(await deflate(bytes))}`)}`;
  const swap = (text, at, part) => text.slice(0, at) + part + text.slice(at + 1);
  const links = fc.oneof(
    fc.tuple(fc.nat(bytes.length), fc.nat(255))
      .map(([at, byte]) => () => forge(swap(bytes, at, String.fromCharCode(byte)))),
    fc.tuple(fc.nat(win.setup.level.length), fc.string({ maxLength: 2 }))
      .map(([at, part]) => () => marked(withText((text) => swap(text, at, part)))),
    fc.string({ unit: "binary" }).map((text) => () => `#level=${text}`),
  );
  const outcomes = new Set();
  const property = fc.asyncProperty(links, async (make) => {
    const read = await readLevelLink(await make()).catch((error) => error);
    if (read instanceof Error) assertMatch(read.message, /^This (link was|level, with)/);
    else assertEquals(read.status, "won");
    outcomes.add(read.message ?? "read");
  });
  await fc.assert(property, { seed: 3, numRuns: 600 });
  assert(outcomes.has("read") && outcomes.size >= 4);
});
