import { headingOf, NONE } from "../../../core/base/grid.ts";
import { createEngine, restore } from "../../../core/game/create.ts";
import { Match } from "../../../web/play/match.ts";
import { assertEquals } from "../../assert.ts";
import { stage } from "../../core/support/grounds.ts";
import { run } from "./support.ts";

function start(options = {}, seaters = []) {
  const game = createEngine({ mode: "classic", seed: 1, width: 40, height: 40, ...options });
  const events = [];
  const match = new Match(game, seaters, ({ type }) => type !== "change" && events.push(type));
  return {
    game,
    match,
    events,
    run: (ms, frame) => run(match, ms, frame),
    steer: (directions) => [...directions].forEach((way) => match.steer(0, headingOf(way))),
    head: () => game.snapshot().snakes[0].cells[0],
  };
}

/** A Duel whose first snake heads up from [9, 9]. */
function startDuel(seaters) {
  const snakes = [9, 20].map((column) => ({ cells: [[9, column], [10, column]], heading: "U" }));
  return start({ mode: "duel", layout: { snakes, food: [] } }, seaters);
}

Deno.test("Classic waits for a direction that is open, and answers any other try", () => {
  const { game, match, events, run, steer, head } = start();
  assertEquals(match.openWays(0), [..."RD"].map(headingOf));
  steer("UL");
  assertEquals(match.nudge.heading, headingOf("L"));
  match.go();
  assertEquals([match.nudge.count, match.nudge.heading], [3, NONE]);
  match.pause();
  assertEquals([match.running, match.phase, game.world.time], [false, "ready", 0]);
  assertEquals(events.splice(0), ["nudge", "nudge", "nudge"]);
  steer("D");
  run(150);
  assertEquals([match.phase, head(), events], ["playing", [1, 0], ["start", "turn"]]);
});

Deno.test("every frame rate plays the same game", () => {
  const games = [24, 30, 60, 90, 120, 144].map((rate) => {
    const { game, steer, run } = start({ mode: "chase", width: 25, height: 25 });
    for (const direction of "RDLU") {
      steer(direction);
      run(1000, 1000 / rate);
    }
    return game.snapshot();
  });
  assertEquals(games[0].time, 4000);
  for (const game of games) assertEquals(game, games[0]);
});

Deno.test("a stall pauses play, and a countdown too", () => {
  for (const { match, steer } of [start(), startDuel()]) {
    steer("R");
    match.stalled();
    assertEquals([match.phase, match.running], ["paused", false]);
  }
});

Deno.test("a paused game takes no commands, and resumes after a countdown", () => {
  const { game, match, events, run, steer } = startDuel();
  match.go();
  run(2400);
  match.pause();
  const before = game.record();
  steer("UDLR");
  match.changeSpeed(0, 1);
  run(5000);
  events.length = 0;
  match.resume();
  run(1200);
  assertEquals([match.phase, game.record()], ["playing", before]);
  assertEquals(events.filter((type) => type !== "start"), ["count", "count", "count", "go"]);
});

Deno.test("in a Duel the last swipe before go wins, the one that starts it included", () => {
  const heads = { L: [9, 7], LDR: [9, 11], RL: [9, 7], LU: [7, 9], LD: [9, 7], D: [7, 9] };
  for (const [swipes, expected] of Object.entries(heads)) {
    const { game, match, run, steer, head } = startDuel();
    steer(swipes);
    assertEquals([match.phase, match.count], ["countdown", 3]);
    run(2100 + 300);
    assertEquals(head(), expected, swipes);
    assertEquals(restore(game.record()).snapshot(), game.snapshot());
  }
});

Deno.test("a bot's snake takes no orders from people", () => {
  const { game, match } = startDuel([undefined, () => ({ ready: true })]);
  match.changeSpeed(1, 1);
  match.steer(1, headingOf("L"));
  assertEquals([match.people, match.phase, game.record().commands[1].length], [[0], "ready", 0]);
});

Deno.test("a crash stays in view for a moment, and ends the game once", () => {
  const { match, events, run, steer } = start({ width: 2, height: 2, layout: { food: [] } });
  steer("R");
  run(300);
  assertEquals([match.phase, match.showsResult], ["ended", false]);
  run(900);
  steer("D");
  match.pause();
  assertEquals([match.running, match.showsResult], [false, true]);
  assertEquals(events, ["start", "turn", "crashed", "ended", "result"]);
});

Deno.test("a Duel's survivor can play on without changing the result", () => {
  const { game, match, run, steer } = startDuel();
  steer("R");
  while (match.phase !== "ended") run(50);
  const end = game.record();
  for (let tries = 0; tries < 4; tries++) {
    steer("UL");
    match.changeSpeed(0, 1);
    run(300);
  }
  assertEquals([match.showsResult, game.record()], [true, end]);
});

Deno.test("a game asks to be saved every three seconds", () => {
  const { events, run, steer } = start({ twists: ["wrap"] });
  steer("R");
  run(9500);
  assertEquals(events.filter((event) => event === "save").length, 3);
});

Deno.test("at step speed each input is one move, saved at once, and time is nothing", () => {
  const layout = { food: [{ cell: [0, 2] }] };
  const { match, events, steer, head } = start({ speed: "step", layout });
  steer("RRL");
  assertEquals([match.running, match.phase, head()], [false, "playing", [0, 2]]);
  assertEquals(events, ["start", "turn", "save", "ate", "save"]);
});

Deno.test("steering takes the snake from the autopilot, after a countdown", () => {
  let stops = 0;
  const { match, steer } = start({}, [() => ({ ready: true, stop: () => stops++ })]);
  match.go();
  steer("D");
  assertEquals([match.watching, stops, match.phase], [false, 1, "countdown"]);
});

Deno.test("a game that has been played opens paused", () => {
  const { game, run, steer } = start();
  steer("R");
  run(200);
  assertEquals(new Match(game, [], () => {}).phase, "paused");
});

Deno.test("at Step speed each input is one move, on ice and among hedgehogs too", () => {
  const game = stage(["ice", "patrol", "flip"], "A ~ ~ * .\n. . . . .\n. . . . .\n- h . . .", {
    speed: "step",
  });
  const match = new Match(game, [], () => {});
  const heads = [..."RDUD"].map((way) => {
    match.steer(0, headingOf(way));
    return game.snapshot().snakes[0].cells[0];
  });
  assertEquals(heads, [[0, 1], [0, 2], [0, 2], [1, 2]]);
});
