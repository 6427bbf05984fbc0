// Plays the same games in today's engine and in the first release, and compares every position.
import { createEngine, restore } from "../../core/game/create.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { makeCalls, ReleasedGame, seenOf } from "../core/support/released_games.ts";
import { getRelease } from "./release.ts";
import type { Row } from "./row.ts";

const GAMES = 10_000;

export default async function (): Promise<Row[]> {
  await using release = await getRelease();
  const old = {
    ...await release.import("core/internal.ts"),
    ...await release.import("web/storage/record_text.ts"),
  };
  const tally = { positions: 0, won: 0, lost: 0, over: 0, playing: 0 };
  const faults = [];
  for (let number = 0; number < GAMES; number++) {
    try {
      compare(number, old, tally);
    } catch (error) {
      faults.push(`game ${number}: ${error.message}`);
    }
  }
  const { positions, won, lost, over, playing } = tally;
  return [{
    what: `${GAMES} games against the release: positions, and records read and resumed both ways`,
    measured: `${faults.length} differ${faults.length ? `, first ${faults[0]}` : ""}; ` +
      `${positions} positions; ${won} won, ${lost} lost, ${over} over, ${playing} unfinished`,
    target: "none differs",
    met: faults.length === 0,
  }];
}

function compare(number, old, tally) {
  const plan = new ReleasedGame(number);
  const theirs = old.createEngine(plan.options);
  const ours = createEngine(plan.options);
  const loadTheirs = () => restore(decodeRecord(old.encodeRecord(theirs.record())));
  let resumed = loadTheirs();
  const expectSame = (games) => {
    const expected = seenOf(theirs);
    for (const [name, game] of Object.entries(games)) {
      if (seenOf(game) !== expected) throw new Error(`${name}, at ${theirs.world.time} ms`);
    }
  };

  expectSame({ ours, resumed });
  for (let calls; (calls = plan.nextCalls(theirs)); tally.positions++) {
    if (plan.rounds === number % 50) resumed = loadTheirs();
    for (const game of [theirs, ours, resumed]) makeCalls(calls, game);
    expectSame({ ours, resumed });
  }
  // The release refuses every version but 1.
  expectSame({
    "their record read by us": loadTheirs(),
    "the resumed record read by them": old.restore(
      old.decodeRecord(encodeRecord(resumed.record())),
    ),
    "our own record": restore(decodeRecord(encodeRecord(ours.record()))),
  });
  tally[theirs.status]++;
}
