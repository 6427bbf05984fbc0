import { DIRECTIONS } from "../../../core/base/grid.ts";
import { restore } from "../../../core/game/create.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { createLevel, LEVELS, parseLevel } from "../../../core/levels/mod.ts";
import { feats } from "../../../web/data/feats.ts";
import { bests, replays } from "../../../web/data/history.ts";
import { starCount, starsOf } from "../../../web/data/stars.ts";
import { isOpen, levelToPlay, WORLDS } from "../../../web/play/journey.ts";
import { levelPlan } from "../../../web/play/level_plan.ts";
import { describePosition } from "../../../web/play/narration.ts";
import { titleOf } from "../../../web/screens/replay/summary.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { open } from "../data/support.ts";
import { openTab } from "./support.ts";

/** Three stars for RRR, two for a way round. Down from the start is ice. */
const PUZZLE = parseLevel(`
  id: 1-1
  world: 1
  name: Row
  speed: step
  aims: moves 3
  .....
  o@*.*
  .~...
  .~...
  .....`);

async function begin(source = "journey", tab = openTab()) {
  assert(await tab.session.begin(levelPlan(PUZZLE, { source })));
  const go = (ways) =>
    [...ways].map((way) => tab.session.round.match.steer(0, DIRECTIONS.indexOf(way)));
  return { ...tab, go };
}
const done = (store) => feats(store).filter(({ isDone }) => isDone).map(({ id }) => id);
const again = (session) => session.goOn((sequels) => sequels.again());
const undo = (session) => session.goOn((sequels) => sequels.undoMove());

Deno.test("stars only rise, set no best, and the run that raised them is kept", async () => {
  const { session, store, go } = await begin();
  const seen = [];
  for (const ways of ["RURDR", "RRR", "RURDR", ...Array(20).fill("UU")]) {
    go(ways);
    seen.push([starsOf(store, "1-1"), session.round.keeper.gained]);
    await again(session);
  }
  assertEquals(seen.slice(0, 4), [[2, 2], [3, 1], [3, 0], [3, 0]]);
  assertEquals(bests(store), []);
  const won = replays(store).filter(({ score }) => score > 0);
  assertEquals(won.map(({ context }) => context.level.name), ["1-1 Row"]);
  // The Journey's own 1-1 is another board, as it would be after an edit.
  assertEquals(restore(decodeRecord(won[0].record)).snapshot().stars, 3);
});

Deno.test("only the Journey earns stars, and a draft leaves nothing but its feat", async () => {
  const outcomes = {};
  for (const source of ["draft", "shelf", "received", "replay"]) {
    const { store, go } = await begin(source);
    go("R");
    const saved = store.unfinished().length;
    go("RR");
    outcomes[source] = [starCount(store), saved, store.recent().length, ...done(store)];
  }
  assertEquals(outcomes, {
    draft: [0, 0, 0, "author"],
    shelf: [0, 1, 1, "author"],
    received: [0, 1, 1, "guest"],
    replay: [0, 1, 1],
  });
});

Deno.test("undo takes back a crash, a whole slide, and nothing before the start", async () => {
  const { session, store, go } = await begin();
  const hash = () => session.round.game.hash();
  const start = hash();
  go("DDD");
  const landed = hash();
  go("D");
  assertEquals(session.round.match.phase, "ended");
  await undo(session);
  assertEquals([hash(), session.round.match.phase, store.unfinished().length], [
    landed,
    "playing",
    1,
  ]);
  for (let times = 0; times < 2; times++) {
    await undo(session);
    assertEquals([hash(), session.round.match.phase, store.unfinished()], [start, "ready", []]);
  }
  go("RRR");
  assertEquals(starsOf(store, "1-1"), 3, "moves that were taken back do not count");
});

Deno.test("a level resumes in a new tab, and Classic's options leave it alone", async () => {
  const first = await begin();
  first.go("R");
  const { session, store, choose } = openTab(first.storage);
  await session.resume(store.unfinished()[0]);
  await choose("classic", { board: "small" });
  await again(session);
  assertEquals(session.round.game.hash(), createLevel(PUZZLE).hash());
  assertEquals(session.round.keeper.context.level.id, "1-1");
});

Deno.test("a snake cannot set off into its own neck", async () => {
  const { session, go } = await begin();
  go("L");
  assertEquals([session.round.match.phase, session.round.match.nudge.count], ["ready", 1]);
});

Deno.test("no one level blocks the way, whichever it is", () => {
  for (const hard of LEVELS.filter((_, index) => index % 10 === 0 || index % 10 === 9)) {
    const { store } = open();
    // One star in the first world and two after it.
    for (const level of LEVELS.filter((level) => level !== hard)) {
      assert(isOpen(store, level), `${level.id} without ${hard.id}`);
      store.shelf.put("stars", level.id, level.world === 1 ? 1 : 2);
    }
    assertEquals(levelToPlay(store), hard);
  }
});

Deno.test("a world stays shut until its stars are won", () => {
  const { store } = open();
  for (const { id } of LEVELS.slice(0, WORLDS[1].gate)) {
    assert(!isOpen(store, LEVELS[10]));
    store.shelf.put("stars", id, 1);
  }
  assertEquals(LEVELS.filter((level) => isOpen(store, level)).length, 13);
});

Deno.test("the narration knows a level's own pieces", () => {
  const told = (text) => describePosition(createLevel(parseLevel(`speed: step\n${text}`)));
  const burrow = told("goal: burrow 1\ntwists: peaceful\nU..m\n....\nS.*.\n.@.M");
  for (
    const words of [
      /Burrow that opens after 1 more/,
      /Unlit mine/,
      /Monster 2 right/,
      /pick-up 1 up/,
    ]
  ) {
    assertMatch(burrow, words);
  }
  assert(!/undefined|\d{4}/.test(burrow), burrow);
  assertMatch(told("goal: fill\n::.\n...\n@*."), /Shape 2 up.*2 of the shape still to cover/);
});

Deno.test("a replay shows a Journey id only if it is of that very level", () => {
  const subject = (level) => titleOf(createLevel(level).setup);
  assertEquals([LEVELS[0], PUZZLE].map(subject), ["1-1 Breakfast", "Row"]);
});
