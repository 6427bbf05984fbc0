import { cornerAt } from "../../../web/input/command.ts";
import { readQuery } from "../../../web/play/address.ts";
import { makeNew } from "../../../web/play/makings.ts";
import { placeOf } from "../../../web/play/places.ts";
import { shapeOf } from "../../../web/play/orientation.ts";
import { endingOfRound } from "../../../web/play/outcome.ts";
import { ownPlan } from "../../../web/play/own_plan.ts";
import { planFor } from "../../../web/play/plan.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";
import { openTab, run, setScreen, settle } from "./support.ts";

const DOWN = 2;

// Seeds are drawn from a fixed sequence, so that every run plays the same games.
let lastSeed = 0;
const draw = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) =>
  array instanceof Uint32Array ? array.fill(++lastSeed) : draw(array);
Deno.test.beforeEach(() => {
  lastSeed = 0;
  setScreen(390, 844);
});

const levelsIn = ({ round }) => round.game.world.players.map(({ level }) => level);
const follow = ({ session, store }, query) => session.begin(readQuery(query, store.settings).plan);

/** Starts Classic, and pauses it after two moves. */
function playALittle({ round: { match } }) {
  match.steer(0, DOWN);
  run(match, 300);
  match.pause();
}

/** Plays a round of Duel that the loser runs straight on in, while the winner circles. */
async function playRound(session, winner) {
  const { match, game } = session.round;
  match.go();
  run(match, 2100);
  const { steering } = game.world.players[winner];
  while (match.phase !== "ended") {
    if (steering.upcoming === steering.heading) match.steer(winner, (steering.heading + 1) % 4);
    run(match, 10, 10);
  }
  assertEquals(game.winner, winner);
  await settle();
}

/** The same storage in a new tab, with its latest game on. */
async function restart({ storage }) {
  const tab = openTab(storage);
  assert(await tab.session.resume(tab.store.unfinished()[0]));
  return tab;
}

Deno.test("new options leave a game under way alone, and apply to the next", async () => {
  const fastAndSmall = { speed: "fast", board: "small", twists: ["rush"] };
  for (const way of ["start over", "play again", "restart"]) {
    let tab = openTab();
    await tab.begin("classic");
    playALittle(tab.session);
    const { round } = tab.session;
    await tab.choose("classic", fastAndSmall);
    assert(tab.session.round === round, way);
    if (way === "play again") round.match.resume(), run(round.match, 10_000);
    if (way === "restart") tab = await restart(tab);
    assertEquals(tab.session.round.game.setup.speed, "normal", way);

    await tab.session.goOn((sequels) => sequels.again());
    const { speed, width, twists } = tab.session.round.game.setup;
    assertEquals([speed, width, twists], ["fast", 8, ["rush"]], way);
  }
});

Deno.test("a game that has not begun takes new options at once, but only its own", async () => {
  const { session, begin, choose } = openTab();
  await begin("classic");
  await choose("chase", { chaseSpeed: "fast" });
  assertEquals([session.round.game.setup.mode, session.round.game.setup.speed], [
    "classic",
    "normal",
  ]);
  await choose("classic", { speed: "slow" });
  assertEquals([session.round.game.setup.speed, session.round.match.phase], ["slow", "ready"]);
});

Deno.test("an own board follows its own sheet, and is still one after a restart", async () => {
  const tab = openTab();
  const typed = { width: "5", height: "9", food: "[[4,4]]" };
  await tab.session.begin(ownPlan(typed, "normal"));
  playALittle(tab.session);
  const { session, choose } = await restart(tab);
  await choose("classic", { board: "large" });
  assert(session.round.plan.own);
  session.goOn((sequels) => sequels.followOwnBoard(ownPlan({ ...typed, width: "6" }, "fast")));
  await session.goOn((sequels) => sequels.again());
  assertEquals([session.round.game.setup.width, session.round.game.setup.speed], [6, "fast"]);
});

Deno.test("Duel is first to three, with speeds kept, and then begins afresh", async () => {
  const { session, store, begin } = openTab();
  await begin("duel");
  session.round.match.changeSpeed(0, 1);
  session.round.match.changeSpeed(1, -1);
  const endings = [];
  for (const winner of [0, 1, 0, 0]) {
    await playRound(session, winner);
    const { keeper } = session.round;
    endings.push([
      keeper.series.wins,
      endingOfRound(session.round).kind,
      store.unfinished().length,
    ]);
    await session.goOn((sequels) => sequels.again());
    assertEquals([levelsIn(session), session.round.match.phase], [[3, 1], "countdown"]);
  }
  assertEquals(endings, [
    [[1, 0], "outlasted", 1],
    [[1, 1], "outlasted", 1],
    [[2, 1], "outlasted", 1],
    [[3, 1], "match", 0],
  ]);
  assertEquals([session.round.keeper.series.wins, store.unfinished()], [[0, 0], []]);
});

Deno.test("the tally and the speeds outlast a restart on the result, and new options", async () => {
  const first = openTab();
  first.store.changeSettings({ rounds: 5 });
  await first.begin("duel");
  first.session.round.match.changeSpeed(1, 1);
  await playRound(first.session, 1);

  const { session, store, choose } = await restart(first);
  const state =
    () => [session.round.keeper.series.wins, levelsIn(session), store.unfinished().length];
  assertEquals([state(), session.round.match.phase], [[[0, 1], [2, 3], 1], "ready"]);
  await choose("duel", { duelSpeed: "slow" });
  assertEquals([state(), session.round.keeper.series.target], [[[0, 1], [2, 3], 1], 5]);
});

Deno.test("a match stays saved when other players take the board", async () => {
  const { session, store, begin, choose } = openTab();
  await begin("duel");
  await playRound(session, 0);
  await choose("duel", { duel: "alone" });
  await session.goOn((sequels) => sequels.again());
  assertEquals(session.round.keeper.series, undefined);
  assertEquals(store.unfinished().map(({ context }) => context.series.wins), [[1, 0]]);
});

Deno.test("asking twice for the next round leaves one round saved", async () => {
  const { session, store, begin } = openTab();
  await begin("duel");
  await playRound(session, 0);
  assertEquals(
    await Promise.all([
      session.goOn((sequels) => sequels.again()),
      session.goOn((sequels) => sequels.again()),
    ]),
    [false, true],
  );
  assertEquals(store.unfinished().map(({ context }) => context.id), [
    session.round.keeper.context.id,
  ]);
});

Deno.test("a game that cannot be loaded costs neither the present one nor its save", async () => {
  const tab = openTab();
  const { session, store, notices } = tab;
  await tab.begin("classic");
  playALittle(session);
  const { round } = session;
  tab.prepare = () => Promise.reject(new Error("503"));
  assertEquals([await session.goOn((sequels) => sequels.again()), await tab.begin("chase")], [
    false,
    false,
  ]);
  assert(session.round === round);
  assertEquals(store.unfinished().length, 1);
  assertMatch(notices[0], /load/);
});

Deno.test("of two games asked for, the later comes on, whichever loads first", async () => {
  const tab = openTab();
  const slow = Promise.withResolvers();
  tab.prepare = ({ plan }) => plan.options.mode === "chase" ? slow.promise : Promise.resolve();
  const chase = tab.begin("chase");
  await tab.begin("duel");
  slow.resolve();
  assertEquals([await chase, tab.session.round.game.setup.mode], [false, "duel"]);
});

Deno.test("a tab that resumes an old copy stops, and moves on to the later one", async () => {
  const first = openTab();
  await first.begin("classic");
  playALittle(first.session);
  const { session } = await restart(first);
  const { match, game } = first.session.round;
  match.resume();
  run(match, 1500);
  match.pause();

  session.round.match.resume();
  await settle();
  assertEquals([session.round.match.phase, session.round.game.snapshot()], [
    "paused",
    game.snapshot(),
  ]);
});

Deno.test("turning the screen remakes a board before the game, and turns it during", async () => {
  const { session, begin } = openTab();
  const turn = (width, height) => (setScreen(width, height), session.followScreen(), settle());
  const shown = ({ game, turned } = session.round) => shapeOf(game.world.board, turned);
  await begin("classic");
  await turn(844, 390);
  assertEquals([shown(), session.round.turned], [[20, 12], false]);

  const { match, game } = session.round;
  match.steer(0, DOWN);
  run(match, 300);
  await turn(800, 390);
  assertEquals(match.phase, "playing", "a window that only changes size plays on");
  const position = game.snapshot();
  await turn(390, 844);
  assertEquals([match.phase, shown(), session.round.game.snapshot()], [
    "paused",
    [12, 20],
    position,
  ]);
});

Deno.test("turning the screen before the start leaves everyone in their place", async () => {
  for (const party of [[], ["person", "person", "person"]]) {
    setScreen(390, 844);
    const { session, begin, choose } = openTab();
    await choose("duel", { duel: "friend", party });
    await begin("duel");
    const order = () => [...new Set(session.round.seating)];
    const before = order();
    for (const screen of [[844, 390], [390, 844], [844, 390]]) {
      setScreen(...screen);
      const { round } = session;
      session.followScreen();
      while (session.round === round) await settle();
      assertEquals([order(), session.round.turned], [before, false]);
    }
  }
});

Deno.test("only one person among rivals has a ring", async () => {
  const tab = openTab();
  const rings = [];
  for (const query of ["rival=easy", "players=2", "players=1"]) {
    const { plan } = readQuery(`?mode=duel&${query}`, tab.store.settings);
    rings.push(!!(await makeNew(tab.store, plan)).creature);
  }
  assertEquals(rings, [true, false, false]);
});

Deno.test("two people each get the snake nearer to them, and a drawn seed suits both", async () => {
  for (const screen of [[844, 390], [390, 844]]) {
    setScreen(...screen);
    const tab = openTab();
    /** How far each seat's snake is from the first seat's edge, as a share of the board. */
    const depths = ({ game: { world }, seating, turned } = tab.session.round) =>
      [...new Set(seating)].map((player) => {
        const [x, y] = placeOf(world.board, world.players[player].snake.head, turned);
        const [columns, rows] = shapeOf(world.board, turned);
        return columns > rows ? (x + 0.5) / columns : 1 - (y + 0.5) / rows;
      });
    for (let seed = 1; seed <= 30; seed++) {
      await follow(tab, `?mode=duel&players=2&seed=${seed}`);
      const [near, far] = depths();
      assert(near <= far, `seed ${seed}`);

      const { seating } = tab.session.round;
      await tab.session.goOn((sequels) => sequels.again());
      assertEquals(tab.session.round.seating, seating, "nobody changes seats between rounds");
      assertEquals(depths().map((depth) => depth > 0.5), [false, true]);
    }
  }
});

Deno.test("three or four people keep their corners, and each snake starts in its own", async () => {
  for (const screen of [[844, 390], [390, 844]]) {
    for (
      const party of [["person", "person", "person"], ["person", "easy", "person"], [
        "easy",
        "person",
      ]]
    ) {
      setScreen(...screen);
      const tab = openTab();
      await tab.choose("duel", { party });
      const plan = planFor("duel", tab.store.settings);
      const seating = (await makeNew(tab.store, plan)).seatingFor(false);
      const people = [0, ...party.flatMap((seat, n) => seat === "person" ? n + 1 : [])];
      assertEquals([...new Set(seating)], people);

      const moved = seating.map((player) => people.at(people.indexOf(player) - 1));
      const next = await makeNew(tab.store, plan, undefined, moved);
      const { board, players } = next.keeper.game.world;
      for (const player of people) {
        const [row, column] = board.pair(players[player].snake.head);
        assertEquals(
          moved[cornerAt((column + 0.5) / board.width, (row + 0.5) / board.height)],
          player,
        );
      }
      assertEquals(next.seatingFor(false), moved);
    }
  }
});

Deno.test("a match of three goes on with its own seats, and is kept if others sit down", async () => {
  const tab = openTab();
  await tab.choose("duel", { party: ["person", "person"] });
  await tab.begin("duel");
  tab.session.round.match.go();
  run(tab.session.round.match, 60_000);
  const { wins, draws } = tab.session.round.keeper.series;
  assertEquals(wins.reduce((a, b) => a + b, draws), 1);
  await settle();

  await tab.choose("duel", { party: ["person", "person", "person"] });
  await tab.session.goOn((sequels) => sequels.again());
  assertEquals(tab.session.round.keeper.series.wins, [0, 0, 0, 0]);
  const later = openTab(tab.storage);
  await later.session.resume(later.store.unfinished()[0]);
  const { seats, keeper } = later.session.round;
  assertEquals([seats, keeper.series.wins], [["person", "person", "person"], wins]);
});
