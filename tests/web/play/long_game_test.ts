import { checkpointOf } from "../../../core/game/checkpoint.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { LONG_GAME } from "../../../web/data/store.ts";
import { assert, assertEquals } from "../../assert.ts";
import { bring, endless, FakeStorage, fixture, open } from "../data/support.ts";
import { openTab } from "./support.ts";

/** The same game at the same moment, with a score that its record does not bear out. */
function forged(game) {
  const copy = game.clone();
  copy.world.players[0].score = 99;
  return checkpointOf(copy);
}

async function resumed(saved) {
  const { session, store } = openTab();
  store.keep(saved);
  assert(await session.resume(store.unfinished()[0]));
  return session.round.game;
}

Deno.test("a long game is resumed from its checkpoint, and without one from its record", async () => {
  const { store } = open();
  assertEquals(store.save(endless(LONG_GAME - 1), { id: "short" }).checkpoint, undefined);
  const game = endless(LONG_GAME);
  const saved = store.save(game, { id: "long" });
  assertEquals(saved.checkpoint, checkpointOf(game));
  for (const checkpoint of [saved.checkpoint, undefined, "{", 7]) {
    const copy = await resumed({ ...saved, checkpoint });
    assertEquals([copy.hash(), copy.record()], [game.hash(), game.record()]);
  }
  // Only a game that was not played again can have this score.
  assertEquals((await resumed({ ...saved, checkpoint: forged(game) })).world.players[0].score, 99);
});

Deno.test("a checkpoint neither leaves in a backup nor comes in with one", async () => {
  const [{ store }, other] = [open(), open()];
  const game = endless(LONG_GAME);
  const { record } = store.save(game, { id: "long" });
  const backup = JSON.parse(exportBackup(store));
  assertEquals(backup.unfinished.map(({ checkpoint }) => checkpoint), [undefined]);

  backup.unfinished[0].checkpoint = forged(game);
  await bring(other.store, JSON.stringify(backup));
  const [imported] = other.store.unfinished();
  assertEquals([imported.record, imported.checkpoint], [record, undefined]);
});

Deno.test("a save that was stored with a checkpoint opens where it was left", async () => {
  const { store } = open(new FakeStorage(JSON.parse(fixture("storage_checkpoint.json"))));
  const { time, snakes: [{ score, cells }] } = (await resumed(store.saved("long"))).snapshot();
  assertEquals([time, score, cells[0]], [300_000, 6, [11, 9]]);
});
