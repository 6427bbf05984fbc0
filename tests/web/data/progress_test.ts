import { createEngine } from "../../../core/game/create.ts";
import { exportBackup } from "../../../web/data/backup_export.ts";
import { noteDeeds } from "../../../web/data/deeds.ts";
import { feats, reachFeat } from "../../../web/data/feats.ts";
import { replays } from "../../../web/data/history.ts";
import { occasionFor } from "../../../web/data/occasion.ts";
import { notePastDeeds } from "../../../web/data/past_deeds.ts";
import { isUnlocked, PRIZES } from "../../../web/data/prizes.ts";
import { starCount, starsOf } from "../../../web/data/stars.ts";
import { importSummary } from "../../../web/text/backup.ts";
import { mend } from "../../../web/data/mend.ts";
import { assert, assertEquals, assertRejects } from "../../assert.ts";
import { bring, crash, duel, FakeStorage, fixture, open, reaching, tour } from "./support.ts";

const done = (store) => feats(store).filter(({ isDone }) => isDone).map(({ id }) => id);

function withStars(stars, storage?) {
  const tab = open(storage);
  for (const [id, won] of Object.entries(stars)) tab.store.shelf.put("stars", id, won);
  return tab;
}

Deno.test("stars and feats travel in a backup, and the better of each is kept", async () => {
  const there = withStars({ "1-1": 3, "1-2": 1, "1-3": 2 }).store;
  reachFeat(there, "author");
  const { store } = withStars({ "1-1": 1, "1-2": 2 });
  const file = exportBackup(there);
  assertEquals(importSummary(await bring(store, file)), "Imported 2 level results and 1 feat.");
  assertEquals(["1-1", "1-2", "1-3"].map((id) => starsOf(store, id)), [3, 2, 2]);
  assertEquals(done(store), ["author"]);
  assertEquals(importSummary(await bring(store, file)), "Nothing to add.");
});

Deno.test("a backup with bad stars is refused by name, and changes nothing", async () => {
  const { store, storage } = open();
  const good = JSON.parse(exportBackup(store));
  for (const stars of [{ "1-1": 3, "1-2": 4 }, { "1-1": "3" }, { "1-1": -1 }, [3], null, 3]) {
    const file = JSON.stringify({ ...good, stars });
    await assertRejects(() => bring(store, file), Error, `"stars" is damaged`);
  }
  assertEquals(storage.contents, {});
});

Deno.test("the Journey's backup opens whole", async () => {
  const { store } = open();
  await bring(store, fixture("backup_journey.json"));
  assertEquals([starCount(store), done(store), store.settings.last], [5, ["author"], "journey"]);
  const names = (games) => games.map(({ context }) => context.level.name);
  assertEquals([names(replays(store)), names(store.unfinished())], [["1-1 Row"], ["1-1 Row"]]);
});

Deno.test("another tab cannot lower stars, even in a race", () => {
  const { store, storage } = withStars({ "1-1": 3 });
  const key = "snake:stars:1-1";
  const oldValue = storage.getItem(key);
  withStars({ "1-1": 1 }, storage);
  assertEquals(storage.getItem(key), oldValue);
  const newValue = '{"version":1,"data":1}';
  storage.setItem(key, newValue);
  mend(store.shelf, { key, oldValue, newValue });
  assertEquals(storage.getItem(key), oldValue);
});

Deno.test("in full storage a replay makes way for stars, and with no storage they wait", () => {
  const { store, storage } = open();
  store.finish(crash(reaching(3)), { id: "a" });
  storage.quota = storage.used;
  store.shelf.put("stars", "1-1", 2);
  storage.denied = true;
  store.shelf.put("stars", "1-2", 3);
  assertEquals([starCount(store), starCount(open(storage).store)], [5, 2]);
  storage.denied = false;
  store.shelf.flush();
  assertEquals(starCount(open(storage).store), 5);
});

Deno.test("bests prove feats, and the autopilot's games prove none", () => {
  const full = () => tour({ seed: 1, width: 6, height: 6, speed: "fast" });
  const { store } = open();
  store.finish(full(), { id: "a", assisted: true });
  noteDeeds(store, duel(), { id: "b", rival: "hard", assisted: true });
  assertEquals(feats(store).filter(({ reached }) => reached > 0), []);
  store.finish(full(), { id: "c" });
  assertEquals(done(store), ["snack", "quick", "full"]);
  assertEquals(feats(store).find(({ id }) => id === "century").reached, 35);
});

Deno.test("only a win over a rival is a feat", () => {
  const after = (game, rival) => {
    const { store } = open();
    noteDeeds(store, game, { id: "a", rival });
    return done(store);
  };
  const lost = duel();
  lost.world.winner = 1;
  assertEquals(after(duel(), "easy"), ["rival"]);
  assertEquals(after(duel(), "hard"), ["rival", "nemesis"]);
  assertEquals(after(lost, "hard"), []);
  assertEquals(after(lost), ["friend"]);
  assertEquals(after(crash(createEngine({ mode: "chase", seed: 1 }))), []);
});

Deno.test("the release's stored games are played through for the feats that they prove", () => {
  const { store } = open(new FakeStorage(JSON.parse(fixture("storage_v1.json"))));
  const before = done(store);
  notePastDeeds(store);
  assertEquals([before, done(store)], [[], ["escape", "friend"]]);
});

Deno.test("each prize can be earned, and is announced once", () => {
  const { store } = open();
  assertEquals([occasionFor(store), isUnlocked(store, "snake", "tiger")], [undefined, true]);
  assert(PRIZES.every(({ by, count }) => count <= (by === "stars" ? 180 : feats(store).length)));
  for (let level = 1; level <= 8; level++) {
    assertEquals(isUnlocked(store, "snake", "bumblebee"), false);
    store.shelf.put("stars", `1-${level}`, 3);
  }
  reachFeat(store, "guest");
  const told = [];
  for (let next; (next = occasionFor(store));) {
    told.push([next.prize.id, ...next.feats]);
    store.changeSettings({ announced: next.announced });
  }
  assertEquals(told, [["cherries", "guest"], ["bumblebee"]]);
});
