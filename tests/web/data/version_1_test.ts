// These fixtures stand for data that people already have. Never regenerate them.
import { checkOptions } from "../../../core/game/options.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { restore } from "../../../core/game/create.ts";
import { importBackup } from "../../../web/data/backup_import.ts";
import { unreadable } from "../../../web/data/damage.ts";
import { dailies, replays, totals } from "../../../web/data/history.ts";
import { assertEquals } from "../../assert.ts";
import { releasedPart } from "../../support/released.ts";
import { FakeStorage, fixture, open } from "./support.ts";

const expected = JSON.parse(fixture("contents_v1.json"));

function holdsEverything({ store, problems }) {
  for (const [name, value] of Object.entries(expected.settings)) {
    assertEquals(store.settings[name], value);
  }
  for (const { options, rival, score } of expected.bests) {
    assertEquals(store.best(checkOptions({ ...options, seed: 0 }), rival), score);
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
