// Duels of three and four snakes, as they are stored.
import { exportBackup } from "../../../web/data/backup_export.ts";
import { totals } from "../../../web/data/counters.ts";
import { bests, replays } from "../../../web/data/history.ts";
import { assert, assertEquals, assertRejects } from "../../assert.ts";
import { bring, crash, FakeStorage, fixture, open, play, reopen } from "./support.ts";

const stored = () => open(new FakeStorage(JSON.parse(fixture("storage_party.json"))));

Deno.test("a stored match of four opens whole, here and through a backup", async () => {
  const copy = open();
  await bring(copy.store, exportBackup(stored().store));
  for (const { store, problems } of [stored(), copy]) {
    const { context, series, game } = reopen(store, store.unfinished()[0]);
    assertEquals(store.settings.party, ["hard", "person", "easy"]);
    assertEquals(context.seats, ["person", "hard", "person", "easy"]);
    assertEquals([series.wins, game.instants], [[0, 2, 1, 0], 60]);
    assertEquals([bests(store).length, replays(store).length, problems], [1, 1, []]);
  }
});

Deno.test("a backup whose seats do not fit its game is refused", async () => {
  const backup = JSON.parse(exportBackup(stored().store));
  backup.unfinished[0].context.seats.pop();
  await assertRejects(() => bring(open().store, JSON.stringify(backup)));
});

Deno.test("only people's scores and wins count, toward a best for that company", () => {
  const game = crash(play({ mode: "duel", seed: 9, players: 4 }, { instants: 150 }));
  const { players } = game.world;
  const [first, ...others] = players;
  const leader = others.reduce((a, b) => b.score > a.score ? b : a);
  assert(first.score > 0 && leader.score > first.score && game.winner > 0);
  const withPerson = (also) =>
    players.map(({ index }) => [0, also].includes(index) ? "person" : "easy");

  const { store } = open();
  const best = (seats) => store.best(game.setup, { seats });
  store.finish(game, { id: "a", seats: withPerson() });
  assertEquals([best(withPerson()), totals(store).wins], [first.score, 0]);
  assertEquals([best(["person", "easy", "easy", "hard"]), best(withPerson(1))], [0, 0]);
  store.finish(game, { id: "b", seats: withPerson(leader.index) });
  assertEquals([1, 2, 3].map((also) => best(withPerson(also))), Array(3).fill(leader.score));
  assertEquals(totals(store).wins, +(leader.index === game.winner));
});
