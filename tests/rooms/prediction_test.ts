import { restore } from "../../core/game/create.ts";
import { RETRACT } from "../../core/game/record.ts";
import { hasEffect, TWIST_NAMES } from "../../core/twists/catalog.ts";
import { clashBetween } from "../../core/twists/needs.ts";
import { assert, assertEquals } from "../assert.ts";
import { Network, wanderer } from "./support/network.ts";

const ROUNDS = Number(Deno.env.get("TEST_ROUNDS") ?? 1);
/** A round trip of 150 ms, with each way up to 30 ms early or late. */
const MOBILE = { delay: 75, jitter: 30, frame: 16 };

Deno.test("at 150 ms with jitter, a turn shows at once, and 99% land where they were seen to", () => {
  let [turns, landed] = [0, 0];
  for (let seed = 1; turns < 2000; seed++) {
    const network = new Network({ ...MOBILE, seed });
    const phones = network.gather(4);
    const seen = [];
    for (const phone of phones) {
      phone.play = wanderer(network.random, 4, ({ game: { world }, player }, way) => {
        const { snake, steering, beats } = world.players[player];
        assertEquals(steering.upcoming, way);
        seen.push({ player, beat: beats + 1, cell: world.board.next(snake.head, way) });
      });
    }
    network.start(phones[0], { speed: ["slow", "normal", "fast"][seed % 3] });
    const server = network.gameOf(phones[0]);
    const heads = phones.map(() => []);
    network.until(() => {
      for (const { index, beats, snake, crash } of server.world.players) {
        if (!crash) heads[index][beats] = snake.head;
      }
      return server.status !== "playing" || server.world.time > 20_000;
    });
    // A move that the snake did not live to make landed nowhere.
    const made = seen.filter(({ player, beat }) => heads[player][beat] !== undefined);
    turns += made.length;
    landed += made.filter(({ player, beat, cell }) => heads[player][beat] === cell).length;
  }
  assert(landed >= 0.99 * turns, `${landed} of ${turns}`);
});

const DUEL_TWISTS = TWIST_NAMES.filter((name) =>
  hasEffect(name, "duel", "fast") && name !== "peaceful"
);

/** Plays a match in which every kind of trouble comes at random, and counts the troubles. */
function playRoughly(seed: number, troubles) {
  const network = new Network({ seed, delay: 20 + seed % 160, jitter: 20, frame: 70 });
  const { random } = network;
  const phones = network.gather(2 + seed % 3);
  const [first, second] = [0, 1].map(() => DUEL_TWISTS[random.below(DUEL_TWISTS.length)]);
  const twists = seed % 2 ? [] : clashBetween(first, second) ? [first] : [first, second];
  network.start(phones[0], { speed: "fast", twists }, seed % 10 ? [] : ["easy"]);
  const { match } = network.roomOf(phones[0]);

  const TROUBLES = {
    stall: (phone) => phone.stalledUntil = network.now + random.between(100, 1500),
    drop: (phone) => phone.cut(random.between(0, 1000)),
    swallow: (phone) => phone.link && phone.swallow(),
    reload: (phone) => phone.reload(),
    hide: (phone) => (phone.room.setHidden(true), network.run(200), phone.room.setHidden(false)),
  };
  for (const phone of phones) {
    phone.play = (round) => random.below(3) === 0 && round.give(random.below(RETRACT + 1));
  }
  network.run(1500);
  while (!match.round.result && network.gameOf(phones[0]).world.time < 2000) {
    network.step();
    if (random.below(8) > 0) continue;
    const kind = Object.keys(TROUBLES)[random.below(5)];
    TROUBLES[kind](phones[random.below(phones.length)]);
    troubles[kind] = (troubles[kind] ?? 0) + 1;
  }
  network.until(() => match.round.result && phones.every(({ room }) => room.round?.result));
  return { phones, match };
}

Deno.test("in 1,000 matches with delay, stalls, drops and rejoins, no phone ends unlike the server", () => {
  const troubles = {};
  for (let seed = 1; seed <= 1000 * ROUNDS; seed++) {
    const { phones, match: { round: { timeline: { certain }, result } } } = playRoughly(
      seed,
      troubles,
    );
    const [record, snakes] = [certain.record(), certain.snapshot().snakes];
    for (const { room: { round }, records, repairs } of phones) {
      assertEquals(round.result, result, `seed ${seed}`);
      assertEquals(round.game.snapshot().snakes, snakes, `seed ${seed}`);
      assertEquals(records.at(-1).record, record, `seed ${seed}`);
      // A repair would hide a fault in the prediction.
      assertEquals(repairs, 0, `seed ${seed}`);
    }
    assertEquals(restore(record).hash(), certain.hash(), `seed ${seed}`);
  }
  assertEquals(Object.values(troubles).filter((count) => count > 300).length, 5);
});
