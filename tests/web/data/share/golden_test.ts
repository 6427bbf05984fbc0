// These fixtures stand for links and dates that people already have. Never regenerate them.
import { dailyOptions } from "../../../../core/game/daily.ts";
import { restore } from "../../../../core/game/create.ts";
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

Deno.test("a date keeps its challenge", () => {
  for (const { date, options } of lines("dailies.jsonl")) assertEquals(dailyOptions(date), options);
});
