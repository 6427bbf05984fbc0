// These fixtures stand for data that people already have. Never regenerate them.
import { checkOptions } from "../../../core/game/options.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { restore } from "../../../core/game/create.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import { unreadable } from "../../../web/data/damage.ts";
import { totals } from "../../../web/data/counters.ts";
import { dailies, replays } from "../../../web/data/history.ts";
import { assertEquals } from "../../assert.ts";
import { releasedPart } from "../../support/released.ts";
import { FakeStorage, fixture, open } from "./support.ts";

const expected = JSON.parse(fixture("contents_v1.json"));

function holdsEverything({ store, problems }) {
  for (const [name, value] of Object.entries(expected.settings)) {
    assertEquals(store.settings[name], value);
  }
  for (const { options, rival, score } of expected.bests) {
    assertEquals(store.best(checkOptions({ ...options, seed: 0 }), { rival }), score);
  }
  assertEquals(
    dailies(store).map(({ context, score }) => [context.daily, score]),
    expected.dailies,
  );
  assertEquals(replays(store).map(({ context, score }) => [context.id, score]), expected.replays);
  assertEquals(totals(store), expected.totals);
  assertEquals(
    releasedPart(restore(decodeRecord(store.unfinished()[0].record)).snapshot()),
    expected.unfinished,
  );
  assertEquals([unreadable(store), problems], [[], []]);
}

Deno.test("version 1 storage opens, and reading it writes nothing", () => {
  const tab = open(new FakeStorage(JSON.parse(fixture("storage_v1.json"))));
  holdsEverything(tab);
  assertEquals(tab.storage.written, []);
});

Deno.test("a version 1 backup imports", async () => {
  const { store, storage } = open();
  await importBackup(store, new Blob([fixture("backup_v1.json")]));
  holdsEverything(open(storage));
});

Deno.test("the kinds and settings that came after release 1.0 open, with version 2 records", () => {
  const { store, storage, problems } = open(
    new FakeStorage(JSON.parse(fixture("storage_v1_later_kinds.json"))),
  );
  const { twists, duelTwists, snake, rounds, last } = store.settings;
  assertEquals([twists, duelTwists, snake, rounds, last], [["bonus"], [], "tiger", 5, "duel"]);
  assertEquals(store.best(checkOptions({ mode: "classic", seed: 0, twists })), 3);
  assertEquals(totals(store), { games: 2, score: 3, wins: 0, time: 3300 });
  const ends = replays(store).map(({ record }) => restore(decodeRecord(record)).status);
  assertEquals(ends, ["over", "lost"]);
  const [{ context, record }] = store.unfinished();
  assertEquals(context.series, { wins: [0, 1], draws: 0, target: 5, levels: [2, 2] });
  const heads = restore(decodeRecord(record)).snapshot().snakes.map(({ cells }) => cells[0]);
  assertEquals(heads, [[10, 8], [9, 5]]);
  assertEquals([unreadable(store), problems, storage.written], [[], [], []]);
});
