import { restore } from "../../../core/game/create.ts";
import { decodeRecord, encodeRecord } from "../../../core/game/record_text.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { bests, replays } from "../../../web/data/history.ts";
import { keepReplay } from "../../../web/play/room/replays.ts";
import { assertEquals, assertThrows } from "../../assert.ts";
import { bring, FakeStorage, fixture, open, play } from "../data/support.ts";

const stored = () => open(new FakeStorage(JSON.parse(fixture("storage_room.json"))));
const record = () => decodeRecord(replays(stored().store)[0].record);

Deno.test("a room's replay and the player's name open whole, here and through a backup", async () => {
  const copy = open();
  await bring(copy.store, exportBackup(stored().store));
  for (const { store, problems } of [stored(), copy]) {
    const record = decodeRecord(replays(store)[0].record);
    assertEquals(record.credits.names, ["Fig 🐍", "<b>تين</b>", ""]);
    assertEquals([store.settings.name, restore(record).status, problems], [
      "<b>تين</b>",
      "over",
      [],
    ]);
  }
});

Deno.test("a round is kept once, even one that was stopped, and sets no best", async () => {
  const [{ store }, copy] = [open(), open()];
  const stopped = play({ mode: "duel", seed: 9, players: 3 }, { instants: 40 }).record();
  for (const round of ["ended", "stopped", "ended"]) {
    keepReplay(store, round, round === "ended" ? record() : stopped);
  }
  await bring(copy.store, exportBackup(store));
  for (const each of [store, copy.store]) {
    assertEquals([replays(each).length, bests(each)], [2, []]);
  }
});

Deno.test("a record whose names are not text is refused", () => {
  for (const names of ["Fig", [1], [null], {}]) {
    const text = encodeRecord({ ...record(), credits: { names } });
    assertThrows(() => decodeRecord(text));
  }
});
