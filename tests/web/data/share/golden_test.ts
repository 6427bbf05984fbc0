// These fixtures stand for links and dates that people already have. Never regenerate them.
import { dailyOptions } from "../../../../core/game/daily.ts";
import { restore } from "../../../../core/game/create.ts";
import { TWISTS } from "../../../../core/mod.ts";
import { readLink } from "../../../../web/data/share/link.ts";
import { assertEquals } from "../../../assert.ts";
import { releasedPart } from "../../../support/released.ts";
import { fixture } from "../support.ts";

const lines = (name) => fixture(name).trim().split("\n").map((line) => JSON.parse(line));
const golden = lines("golden_links_v1.jsonl");

for (const { name, link, status, end } of golden) {
  Deno.test(`a version 1 link replays to the same end: ${name}`, async () => {
    const game = restore(await readLink(link));
    assertEquals([game.status, releasedPart(game.snapshot())], [status, end]);
  });
}

Deno.test("the golden links cover each game, speed, twist and maze of version 1", async () => {
  const records = await Promise.all(golden.map(({ link }) => readLink(link)));
  const seen = records.flatMap(({ setup }) => [setup.mode, setup.speed, ...setup.twists]);
  assertEquals(
    [...new Set(seen)].sort().join(" "),
    "chase classic duel fast feast maze normal portals rush slow step walls wrap",
  );
  const mazes = golden.filter(({ name }) => name.startsWith("classic, maze"));
  assertEquals(new Set(mazes.map(({ end }) => `${end.blocks}`)).size, 6);
});

const twisted = lines("golden_links_v2.jsonl");

for (const { name, link, ...expected } of twisted) {
  Deno.test(`a version 2 link replays to the same end: ${name}`, async () => {
    const game = restore(await readLink(link));
    const view = game.snapshot();
    const { items, movers, tiles = [] } = view;
    assertEquals({ status: game.status, end: releasedPart(view), items, movers, tiles }, expected);
  });
}

Deno.test("every twist has a golden link, so that none can change its rules unnoticed", async () => {
  const records = await Promise.all([...golden, ...twisted].map(({ link }) => readLink(link)));
  assertEquals(new Set(records.flatMap(({ setup }) => setup.twists)), new Set(TWISTS));
});

Deno.test("a date keeps its challenge", () => {
  for (const { date, options } of lines("dailies.jsonl")) assertEquals(dailyOptions(date), options);
});
