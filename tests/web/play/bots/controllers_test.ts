import { headingOf } from "../../../../core/base/grid.ts";
import { createBot } from "../../../../core/bots/mod.ts";
import { createEngine, restore } from "../../../../core/game/create.ts";
import { autopilotSeater, rivalSeaters } from "../../../../web/play/bots/mod.ts";
import { createThinker } from "../../../../web/play/bots/thinker.ts";
import { Match } from "../../../../web/play/match.ts";
import { assert, assertEquals } from "../../../assert.ts";
import { run } from "../support.ts";

/** A worker that answers when it is told to: as the real one would, or with the given directions. */
class HandWorker {
  questions = [];
  onmessage = null;
  #think = createThinker();

  postMessage(question) {
    this.questions.push(structuredClone(question));
  }

  terminate() {}

  answer(directions) {
    const question = this.questions.shift();
    const data = directions ? [...directions].map(headingOf) : this.#think(question);
    this.onmessage?.({ data });
  }

  answerIfAsked() {
    if (this.questions.length > 0) this.answer();
  }

  answerAll() {
    while (this.questions.length > 0) this.answer();
  }
}

/** A match in play, against that rival or else by the autopilot. */
function drive(game, rival) {
  const worker = new HandWorker();
  const spawn = () => worker;
  const seaters = rival ? rivalSeaters(["person", rival], spawn) : [autopilotSeater(spawn)];
  const match = new Match(game, seaters, () => {});
  match.go();
  while (match.phase === "countdown") match.tick(100);
  return { game, worker, match };
}

/** Both snakes head right, with room to spare. */
function duel() {
  const snakes = [2, 10].map((row) => ({ cells: [[row, 3], [row, 2]], heading: "R" }));
  return createEngine({ mode: "duel", seed: 1, layout: { snakes, food: [{ cell: [17, 0] }] } });
}

const rivalHead = (game) => game.snapshot().snakes[1].cells[0];

Deno.test("the clock waits for a rival to load, and never again", () => {
  const { game, worker, match } = drive(duel(), "easy");
  match.tick(1000);
  assertEquals(game.world.time, 0);
  worker.answer("D");
  for (let move = 0; move < 4; move++) match.tick(150);
  assertEquals([game.world.time, rivalHead(game), worker.questions.length], [600, [14, 3], 1]);
});

Deno.test("an answer for a move that has gone by is dropped, and the rival asks afresh", () => {
  const { game, worker, match } = drive(duel(), "easy");
  worker.answer("R");
  match.tick(150);
  match.tick(150);
  worker.answer("U");
  assertEquals(worker.questions[0].instants, 2);
  match.tick(150);
  assertEquals(rivalHead(game), [10, 6]);
  for (const answer of "UD") worker.answer(answer);
  match.tick(150);
  assertEquals(rivalHead(game), [11, 6]);
});

Deno.test("a slower rival may change its mind, and uses its last answer if the next is late", () => {
  for (const [second, head] of [["D", [11, 4]], [undefined, [9, 4]]]) {
    const game = duel();
    game.changeSpeed(0, 1);
    const { worker, match } = drive(game, "easy");
    worker.answer("R");
    match.tick(150);
    worker.answer("U");
    match.tick(120);
    if (second) worker.answer(second);
    match.tick(30);
    assertEquals(rivalHead(game), head);
  }
});

Deno.test("a rival's turn in a saved game is not followed by a second", () => {
  const saved = duel();
  saved.steer(1, "U");
  const { game, worker, match } = drive(restore(saved.record()), "easy");
  for (const answer of "RL") {
    worker.answer(answer);
    match.tick(150);
  }
  assertEquals(rivalHead(game), [9, 2]);
});

Deno.test("a stopped match's rival hears no more", () => {
  const { game, worker, match } = drive(duel(), "easy");
  match.stop();
  worker.answer("U");
  assertEquals(game.record().commands[1].length, 0);
});

Deno.test("a game against the rival replays without it, at any speeds", () => {
  for (const by of [1, -1]) {
    const twists = ["wrap", "portals"];
    const { game, worker, match } = drive(
      createEngine({ mode: "duel", seed: 3, twists }),
      "normal",
    );
    const person = createBot(game, 0, "easy");
    game.changeSpeed(0, by);
    while (game.status === "playing" && game.world.time < 10_000) {
      const { steering } = game.world.players[0];
      if (steering.upcoming === steering.heading) game.steer(0, person.choose());
      worker.answerAll();
      match.tick(50);
    }
    assert(game.world.players[1].score > 2);
    assertEquals(restore(game.record()).snapshot(), game.snapshot());
  }
});

/** A person who is about to hit the wall, and three rivals, each with a worker. */
function crowd(game = createEngine({ mode: "duel", seed: 4, width: 12, height: 12, players: 4 })) {
  const workers = [];
  const spawn = () => workers[workers.push(new HandWorker()) - 1];
  const match = new Match(game, rivalSeaters(["person", "easy", "easy", "easy"], spawn), () => {});
  match.resume();
  match.go();
  /** Plays frames of `ms` until `isDone`. The workers answer on one frame in `every`. */
  const playUntil = (isDone, ms, every = 1) => {
    for (let frame = 0; !isDone(); frame++) {
      if (frame % every === 0) workers.forEach((worker) => worker.answerIfAsked());
      match.tick(ms);
    }
  };
  return { game, match, workers, playUntil };
}

Deno.test("once only rivals are left, a round ends the same at any pace, and after a reload", () => {
  const ends = [[false, 100, 1], [true, 1000 / 120, 5], [true, 100, 2, "reload"]].map(
    ([hurries, ms, every, reloads]) => {
      let table = crowd();
      table.match.hurry();
      assertEquals(table.match.rate, 1, "a person is still in");
      table.playUntil(() => table.match.canHurry, 50);
      if (reloads) {
        const later = table.game.instants + 10;
        table.playUntil(() => table.game.instants >= later, 70);
        table = crowd(restore(table.game.record()));
        table.playUntil(() => table.match.canHurry, 100);
      }
      const { game, match, workers, playUntil } = table;
      const start = game.instants;
      if (hurries) match.hurry();
      playUntil(() => game.instants > start, ms, every);
      assert(workers.filter(({ onmessage }) => onmessage).length === 1, "one worker is enough");
      playUntil(() => game.status !== "playing", ms, every);
      assert(game.instants > start + 20 && game.world.players[game.winner].score > 5);
      assertEquals(restore(game.record()).snapshot(), game.snapshot());
      return game.record();
    },
  );
  assertEquals(ends, [ends[0], ends[0], ends[0]]);
});

const classic = (side) => createEngine({ mode: "classic", seed: 2, width: side, height: side });

Deno.test("the autopilot plays the same full game at any rate, however late its answers", () => {
  const ends = [[100, 1000 / 60, 1], [100, 100, 40], [3, 1000 / 30, 7]].map(([rate, ms, every]) => {
    const { game, worker, match } = drive(classic(12));
    match.rate = rate;
    for (let frame = 1; game.status === "playing"; frame++) {
      if (frame % every === 0) worker.answerAll();
      match.tick(ms);
    }
    assertEquals([game.status, worker.questions.length], ["won", 0]);
    return game.record();
  });
  assertEquals(ends, [ends[0], ends[0], ends[0]]);
});

Deno.test("with no moves in hand the autopilot waits, and its route ends at the food", () => {
  const { game, worker, match } = drive(classic(8));
  match.tick(1000);
  assertEquals(game.world.time, 0);
  worker.answerAll();
  for (let meal = 1; meal <= 10; meal++) {
    for (const cell of match.controllers[0].route.slice(1)) {
      assertEquals(game.world.players[0].score, meal - 1);
      match.tick(150);
      assertEquals(game.world.players[0].snake.head, cell);
    }
    assertEquals(game.world.players[0].score, meal);
  }
});

Deno.test("taking over from the autopilot, a swipe beats the turn that it had queued", () => {
  for (const swipes of [["straight on"], ["the other way"], ["its way", "the other way"]]) {
    const { game, worker, match } = drive(classic(12));
    const { steering, snake } = game.world.players[0];
    worker.answerAll();
    const isToTurnInTheOpen = () =>
      snake.length > 1 && steering.upcoming !== steering.heading && match.openWays(0).length === 3;
    while (!isToTurnInTheOpen()) match.tick(150);
    const ways = {
      "straight on": steering.heading,
      "its way": steering.upcoming,
      "the other way": (steering.upcoming + 2) % 4,
    };
    const cell = game.world.board.next(snake.head, ways[swipes.at(-1)]);
    for (const swipe of swipes) match.steer(0, ways[swipe]);
    assertEquals([match.watching, match.phase], [false, "countdown"]);
    run(match, 2100 + 150);
    assertEquals(snake.head, cell, String(swipes));
    assertEquals(restore(game.record()).snapshot(), game.snapshot());
  }
});
