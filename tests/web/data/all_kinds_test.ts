// One device's storage with the Journey, levels, Daily medals, four snakes and a room, and its backup.
import { exportBackup } from "../../../web/data/backup_export.ts";
import { unreadable } from "../../../web/data/damage.ts";
import { replays } from "../../../web/data/history.ts";
import { assertEquals } from "../../assert.ts";
import { bring, FakeStorage, fixture, open } from "./support.ts";

const BACKUP = JSON.parse(fixture("backup_all_kinds.json"));
const byId = (results) => Object.fromEntries(results.map((result) => [result.id, result]));

function assertHoldsAll({ store, problems }) {
  assertEquals([problems, unreadable(store)], [[], []]);
  const exported = JSON.parse(exportBackup(store));
  for (const field of ["stars", "feat", "level", "attempts", "targets", "settings", "unfinished"]) {
    assertEquals(exported[field], BACKUP[field], field);
  }
  assertEquals(byId(exported.bests), byId(BACKUP.bests));
  assertEquals(replays(store).length, 7);
  assertEquals([store.settings.name, store.settings.stepwise], ["Fig 🐍", true]);
}

Deno.test("storage with every kind of entry opens whole", () => {
  assertHoldsAll(open(new FakeStorage(JSON.parse(fixture("storage_all_kinds.json")))));
});

Deno.test("a backup with every kind of entry arrives whole", async () => {
  const device = open();
  await bring(device.store, fixture("backup_all_kinds.json"));
  assertHoldsAll(device);
});
