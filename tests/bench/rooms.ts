// Rooms: a phone's rollback, its traffic, and one server process under load.
import { chromium } from "playwright-core";
import { createBot } from "../../core/bots/mod.ts";
import { createEngine } from "../../core/game/create.ts";
import { encodeRecord } from "../../core/game/record_text.ts";
import { gameOptions } from "../../web/host/rooms/match.ts";
import { findOrInstallShell, QUIET_FLAGS } from "../browser/harness/chromium.ts";
import { Network, wanderer } from "../rooms/support/network.ts";
import { deno, mustRun, startServer } from "../support/programs.ts";
import { startParty } from "./rooms_crowd.ts";
import type { Row } from "./row.ts";

const ROOMS = 250;
const WAVES = 10;
const WAVE_MS = 10_000;
/** A WebSocket frame's header is 2 bytes down and 6 up. TCP and IP add 52 to a packet. */
const FRAME_BYTES = 6;
const PACKET_BYTES = 52;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export default async function (): Promise<Row[]> {
  return [await rollback(), traffic(), ...await load()];
}

/** Positions from a minute of four rivals' play at the fast speed. */
function positions() {
  const reports = [];
  for (let seed = 1; reports.length < 500; seed++) {
    const game = createEngine(gameOptions({ speed: "fast", twists: [] }, 4, seed));
    const bots = [0, 1, 2, 3].map((player) => createBot(game, player, "normal"));
    while (game.world.time < 60_000 && game.world.players.every(({ crash }) => !crash)) {
      if (game.instants % 5 === 0) {
        reports.push({
          startsAt: 0,
          record: encodeRecord(game.record()),
          pending: [[], [], [], []],
        });
      }
      bots.forEach((bot, player) => game.steer(player, bot.choose()));
      game.step();
    }
  }
  return reports;
}

async function rollback(): Promise<Row> {
  const executablePath = await findOrInstallShell();
  await using browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  const page = await browser.newPage();
  const flags = ["--quiet", "--platform=browser", "--format=iife"];
  await page.evaluate(
    await mustRun(deno, ["bundle", ...flags, "tests/browser/probes/rollback.ts"]),
  );
  const reports = positions();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const time = (ms) => page.evaluate(([reports, ms]) => timeRollbacks(reports, ms), [reports, ms]);
  const [usual, longest] = [await time(300), await time(900)];
  const describe = (times) =>
    `mean ${(times.reduce((a, b) => a + b) / times.length).toFixed(2)} ms, ` +
    `99th percentile ${percentile(times, 0.99).toFixed(1)}`;
  return {
    what: "A rollback of 300 ms with four snakes at the fast speed, CPU slowed 4×",
    measured: `${describe(usual)}; of 900 ms, ${describe(longest)}`,
    target: "under 4 ms",
    met: percentile(usual, 0.99) < 4,
  };
}

function traffic(): Row {
  const [people, rivals] = [[4, []], [1, ["hard", "hard", "hard"]]].map(([count, rivals]) => {
    const network = new Network({ delay: 75, jitter: 30, frame: 16 });
    const phones = network.gather(count);
    for (const phone of phones) phone.play = wanderer(network.random, 4);
    // Nobody drops out of a peaceful round, so four snakes turn all the while.
    network.start(phones[0], { speed: "fast", twists: ["peaceful"], rounds: 9 }, rivals);
    network.run(60_000);
    const [messages, characters] = Object.values(phones[0].traffic).map((sum) =>
      sum / network.now * 1000
    );
    return { messages, bytes: Math.round(characters + messages * FRAME_BYTES) };
  });
  const describe = ({ bytes, messages }) =>
    `${bytes} B/s (${
      Math.round(bytes + messages * PACKET_BYTES)
    } with a packet's headers for each)`;
  return {
    what: "One player's traffic, both ways, in a minute of four snakes at the fast speed",
    measured: `${describe(people)} among people, ${describe(rivals)} among hard rivals`,
    target: "under 1 KB/s",
    met: Math.max(people.bytes, rivals.bytes) < 1000,
  };
}

async function load(): Promise<Row[]> {
  await using server = await startServer(
    ["run", "--allow-net=127.0.0.1", "--v8-flags=--expose-gc", "tests/bench/rooms_server.ts"],
  );
  const usage = async () => await (await fetch(server.url)).json();
  const [delays, waves] = [[], []];
  for (let wave = 0; wave < WAVES; wave++) {
    let phase = "gathering";
    const parties = await Promise.all(Array.from({ length: ROOMS }, async (_, party) => {
      await new Promise((resolve) => setTimeout(resolve, party * 12));
      const onDelay = (ms) => phase === "timing" && delays.push(ms);
      return startParty(server.url, `192.0.2.${party}`, () => phase === "over", onDelay);
    }));
    // Asking collects the garbage, which would count as delay.
    const before = await usage();
    phase = "timing";
    await new Promise((resolve) => setTimeout(resolve, WAVE_MS));
    phase = "asking";
    const after = await usage();
    waves.push({ ...after, cpu: after.cpu - before.cpu });
    phase = "over";
    await Promise.all(parties.map(({ left }) => left));
  }

  const cpu = Math.round(100 * percentile(waves.map(({ cpu }) => cpu), 0.5) / WAVE_MS);
  const peak = Math.max(...waves.map(({ rss }) => rss));
  const [middle, last] = [waves[WAVES / 2 - 1], waves.at(-1)];
  return [{
    what: `${ROOMS} rooms of four in one process: a turn's way from one socket to another`,
    measured: `median ${percentile(delays, 0.5).toFixed(1)} ms, 99th percentile ` +
      `${percentile(delays, 0.99).toFixed(1)} ms, of ${delays.length}; ${cpu}% of a core`,
    target: "under 20 ms",
    met: percentile(delays, 0.99) < 20,
  }, {
    what: `The server's memory in each of ${WAVES} rounds of those rooms`,
    measured: `resident ${waves.map(({ rss }) => megabytes(rss)).join(", ")} MB; ` +
      `live heap ${waves.map(({ heap }) => megabytes(heap)).join(", ")} MB`,
    target: "under 300 MB, and within 10% from the fifth round to the last",
    met: peak < 300e6 && last.rss < 1.1 * middle.rss && last.heap < 1.1 * middle.heap,
  }];
}
