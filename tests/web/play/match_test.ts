import { createEngine } from "../../../core/game/create.ts";
import { Match } from "../../../web/play/match.ts";
import { assert, assertEquals } from "../../assert.ts";

function start(options = {}, context = {}) {
  const game = createEngine({ mode: "classic", seed: 1, width: 40, height: 40, ...options });
  const events = [];
  const match = new Match(game, context, (event) => event !== "change" && events.push(event));
  const run = (ms, frame = 50) => {
    for (let n = Math.round(ms / frame); n > 0; n--) match.tick(frame);
  };
  return { game, match, events, run, head: () => game.snapshot().snakes[0].cells[0] };
}

Deno.test("Classic waits for a first direction that is not into a wall", () => {
  const { game, match, events, run, head } = start();
  for (const direction of "UL") match.steer(0, direction);
  match.pause();
  assertEquals([match.tick(500), match.phase, game.world.time, events], [false, "ready", 0, []]);
  match.steer(1, "D");
  run(150);
  assertEquals([match.phase, head(), events], ["playing", [1, 0], ["start", "turn"]]);
});

Deno.test("every frame rate plays the same game", () => {
  const games = [24, 30, 60, 90, 120, 144].map((rate) => {
    const { game, match, run } = start({ mode: "chase", width: 25, height: 25 });
    for (const direction of "RDLU") {
      match.steer(0, direction);
      run(1000, 1000 / rate);
    }
    return game.snapshot();
  });
  assertEquals(games[0].time, 4000);
  for (const game of games) assertEquals(game, games[0]);
});

Deno.test("a hitch is not caught up, and a stall pauses", () => {
  const { game, match } = start();
  match.steer(0, "R");
  assertEquals([match.tick(900), match.phase, game.world.time], [true, "playing", 100]);
  assertEquals([match.tick(20_000), match.phase, game.world.time], [false, "paused", 100]);
});

Deno.test("a paused game takes no commands, and resumes after a countdown", () => {
  const { game, match, events, run } = start({ mode: "duel" });
  match.start();
  run(2400);
  match.pause();
  const before = game.record();
  for (const direction of "UDLR") match.steer(0, direction);
  match.changeSpeed(0, 1);
  run(5000);
  events.length = 0;
  match.resume();
  run(1200);
  assertEquals([match.phase, game.record()], ["playing", before]);
  assertEquals(events.filter((event) => event === "count").length, 4, "3, 2, 1 and go");
});

Deno.test("the signal that starts a Duel is not a turn, and its countdown can be paused", () => {
  for (const direction of "UDLR") {
    const { game, match, run } = start({ mode: "duel" });
    match.steer(0, direction);
    assertEquals([match.phase, match.count, game.record().commands[0].length], ["countdown", 3, 0]);
    run(1400);
    assertEquals([match.count, match.view.aiming], [1, true]);
    match.tick(20_000);
    assertEquals([match.phase, game.world.time], ["paused", 0]);
  }
});

Deno.test("seats are players only when two people play", () => {
  const levels = (options, context) => {
    const { game, match } = start({ mode: "duel", ...options }, context);
    match.changeSpeed(1, 1);
    return game.world.players.map(({ level }) => level);
  };
  assertEquals(levels(), [2, 3]);
  assertEquals(levels({}, { rival: "easy" }), [3, 2]);
  assertEquals(levels({ players: 1 }), [3]);
});

Deno.test("a crash stays in view for a moment, and ends the game once", () => {
  const { match, events, run } = start({ width: 2, height: 2, layout: { food: [] } });
  match.steer(0, "R");
  run(300);
  assertEquals([match.phase, match.showsResult], ["ended", false]);
  run(600);
  match.steer(0, "D");
  match.pause();
  assertEquals([match.tick(50), match.showsResult], [false, true]);
  assertEquals(events, ["start", "turn", "end"]);
});

Deno.test("a Duel's result waits until the survivor has stopped playing", () => {
  const { match, run } = start({ mode: "duel" });
  match.start();
  while (match.phase !== "ended") run(50);
  for (const goOn of [() => match.steer(0, "U"), () => match.changeSpeed(0, 1), () => {}]) {
    run(500);
    assertEquals(match.showsResult, false);
    goOn();
  }
  run(150);
  assert(match.showsResult);
});

Deno.test("a game asks to be saved every three seconds", () => {
  const { match, events, run } = start({ twists: ["wrap"] });
  match.steer(0, "R");
  run(9500);
  assertEquals(events.filter((event) => event === "save").length, 3);
});

Deno.test("at step speed each input is one move, saved at once, and time is nothing", () => {
  const { match, events, head } = start({ speed: "step", layout: { food: [{ cell: [0, 2] }] } });
  for (const direction of "RRL") match.steer(0, direction);
  assertEquals([match.tick(60_000), match.phase, head()], [false, "playing", [0, 2]]);
  assertEquals(events, ["start", "turn", "save", "eat", "save"]);
});

Deno.test("steering takes the snake from the autopilot, after a countdown", () => {
  const { game, match } = start();
  let stops = 0;
  match.pilot = { advance: (ms) => game.advance(ms), stop: () => stops++, route: [] };
  match.start();
  match.steer(0, "D");
  assertEquals([match.watching, stops, match.phase], [false, 1, "countdown"]);
});

Deno.test("a game that has been played opens paused", () => {
  const { game, match, run } = start();
  match.steer(0, "R");
  run(200);
  assertEquals(new Match(game, {}, () => {}).phase, "paused");
});
