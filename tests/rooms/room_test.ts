// A room's life, and the ways in which play over a network goes wrong.
import { restore } from "../../core/game/create.ts";
import { FASTER, packCommand } from "../../core/game/record.ts";
import { LIMITS } from "../../web/host/rooms/limits.ts";
import { VERSION } from "../../web/protocol/messages.ts";
import { assert, assertEquals, assertNotEquals } from "../assert.ts";
import { Network, Phone, wanderer } from "./support/network.ts";

/** Nothing kills, so the round lasts for as long as the test needs. */
const LASTING = { twists: ["peaceful"], speed: "slow" };

function playing(count = 2, options = LASTING, link = { delay: 40 }) {
  const network = new Network(link);
  const phones = network.gather(count);
  network.start(phones[0], options);
  network.until(() => phones[0].room.round.wait === 0);
  return [network, ...phones];
}

const awayIn = ({ room }) => room.state.members.map(({ away }) => away);
const readyIn = ({ room }) => room.state.members.map(({ ready }) => ready);
const turnLeft = ({ room: { round } }) =>
  round.give((round.game.world.players[round.player].steering.heading + 3) % 4);

/** The phone shows the server's present, and what it holds for certain is the server's past. */
function assertInStep(network, phone) {
  const { round } = phone.room;
  const present = network.now - network.roomOf(phone).match.round.startsAt;
  assert(Math.abs(round.game.world.time - present) < 80, `${round.game.world.time}, ${present}`);
  network.until(() => round.certain.world.time >= present, 1000);
  assertEquals(phone.repairs, 0);
}

Deno.test("a match is rounds until one has enough wins, and all end with every record", () => {
  const network = new Network({ delay: 40 });
  const [ann, ben] = network.gather(2);
  ben.room.introduce({ name: "Ben", look: "coral" });
  ben.room.choose({ speed: "fast", twists: [], rounds: 9 });
  ben.room.start();
  network.run(200);
  assertEquals([ann.room.state.options.rounds, ann.room.round], [3, undefined]);

  ann.play = wanderer(network.random);
  network.start(ann, { rounds: 2, twists: ["portals"] }, ["easy"]);
  assert(ben.room.round.give(FASTER));
  network.until(() => ann.room.state.match.over && ben.room.state.match.over);
  const { wins, draws, champion } = ben.room.state.match;
  assertEquals(wins[champion], 2);
  assertEquals(ben.records, ann.records);
  assertEquals(ben.records.length, wins[0] + wins[1] + wins[2] + draws);
  for (const { record } of ben.records) {
    assertEquals(record.credits, {
      seats: ["person", "person", "easy"],
      names: ["Ann", "Ben", ""],
    });
    assertEquals(restore(record).world.players.map(({ level }) => level), [2, 3, 2]);
  }

  ben.room.start();
  network.run(500);
  assertEquals([readyIn(ann), ann.room.state.match.over], [[false, true], true]);
  ann.room.start();
  network.until(() => !ann.room.state.match.over, 200);
  assertEquals([ann.room.state.match.wins, readyIn(ann)], [[0, 0, 0], [false, false]]);
});

Deno.test("guests' rematch starts once every player present has asked for it", () => {
  const [network, ann, ben, cat] = playing(3, {});
  network.until(() => ann.room.state.match.over);
  for (const { room } of [ben, cat]) room.start();
  network.run(500);
  assert(ben.room.state.match.over);
  ann.room.leave();
  network.until(() => !ben.room.state.match.over, 300);
});

Deno.test("a name that is taken gets a number, and a reload changes neither it nor the look", () => {
  const network = new Network();
  const [ann, ben, cat] = network.gather(3);
  ben.room.introduce({ name: "Ann", look: "tiger" });
  network.run(100);
  ben.reload();
  network.run(500);
  assertEquals(ann.room.state.lineup.map(({ name, look }) => name + look), [
    "Ann",
    "Ann 2tiger",
    "Ann 3",
  ]);
  for (const { room } of [cat, ann]) {
    room.introduce({ name: "W".repeat(16), look: "" });
    network.run(100);
  }
  assertEquals(ann.room.state.members[0].name, `${"W".repeat(14)} 2`);
});

Deno.test("after 30 s out of reach a room counts as lost, until it answers again", () => {
  const network = new Network({ frame: 100 });
  const ann = network.join();
  ann.cut(35_000);
  const losses = [29_000, 2000, 5000].map((ms) => (network.run(ms), ann.room.isLost));
  assertEquals(losses, [false, true, false]);
});

Deno.test("a match of one, or of twists that clash, is declined with the reason", () => {
  const network = new Network();
  const ann = network.join();
  ann.room.start();
  ann.room.choose({ speed: "fast", twists: ["keys", "order"], rounds: 1 });
  network.run(100);
  assertEquals(ann.events.flatMap(({ reason }) => reason ?? []), ["players", "options"]);
  assertEquals([ann.room.status, ann.room.state.options.twists], ["open", []]);
});

Deno.test("a latecomer watches, and has a seat in the next match even if it was full", () => {
  const [network, ann] = playing(4, {});
  const eve = network.join({ code: ann.room.code });
  assertEquals([eve.room.round.player, eve.room.round.give(0)], [undefined, false]);
  network.until(() => eve.room.state.match.over);
  assertEquals(eve.records, ann.records);
  network.start(ann);
  assertEquals(eve.room.round.seats.map(({ member }) => member), [0, 1, 2, 4]);
});

Deno.test("a turn at the last moment before a wall is never shown to others as a crash", () => {
  const [network, ann, ben] = playing(2, {}, { delay: 120, frame: 10 });
  const news = ann.room.round.game.world.journal.reader();
  ann.play = ben.play = ({ game: { world }, player }) => {
    const { snake, steering, timer } = world.players[player];
    const isAtWall = world.board.stops(world.board.next(snake.head, steering.upcoming));
    if (isAtWall && timer.due - world.time <= 20) turnLeft([ann, ben][player]);
  };
  network.until(() => ben.room.round.certain.logs[1].length > 0, 10_000);
  assertEquals(news().filter(({ type }) => /crashed|ended/.test(type)), []);
  const { moves, beats } = ann.room.round.game.world.players[0];
  assertEquals(moves, beats, "her own snake never paused");
});

Deno.test("each event is told once, and a crash only when the server has ruled it", () => {
  const [network, ...phones] = playing(3, {}, { delay: 100, jitter: 30, seed: 3 });
  for (const phone of phones) phone.play = wanderer(network.random, 10);
  const { game } = phones[0].room.round;
  const server = network.gameOf(phones[0]);
  const [shown, ruled] = [game, server].map(({ world }) => world.journal.reader());
  const [told, truth] = [[], []];
  const verdicts = (events) => events.filter(({ type }) => /crashed|left|ended/.test(type));
  network.until(() => {
    told.push(...shown());
    truth.push(...ruled());
    assertEquals(verdicts(told), verdicts(truth).slice(0, verdicts(told).length));
    return game.status === "over";
  });
  assertEquals(verdicts(told), verdicts(truth));
  const meals = (events) => events.filter(({ type }) => type === "ate");
  assert(meals(truth).length > 2);
  assertEquals(meals(told), meals(truth));
});

Deno.test("a phone whose hash differs is repaired from the record", () => {
  const [network, ann, ben] = playing();
  const { game, certain } = ben.room.round;
  certain.world.players[0].score += 5;
  network.run(1500);
  assertEquals([ben.repairs, ben.room.round.game === game], [1, true]);
  assertEquals(game.world.players[0].score, ann.room.round.game.world.players[0].score);
  ben.repairs = 0;
  assertInStep(network, ben);
});

Deno.test("once every person is out, the round is called for the rival with the best score", () => {
  const network = new Network({ frame: 50 });
  const ann = network.join();
  network.start(ann, {}, ["easy", "easy"]);
  const { game } = ann.room.round;
  network.until(() => game.status === "over");
  const [me, ...rivals] = game.world.players;
  assert(Math.abs(game.world.time - me.crash.leftAt - LIMITS.rivalsAlone) <= 100);
  const [first, second] = rivals.toSorted((a, b) => b.score - a.score);
  const winner = first.score > second.score ? first.index : null;
  assertEquals([ann.room.round.result, game.winner], [{ winner, called: true }, winner]);
});

Deno.test("nobody waits for long on rivals who steer for people that have not come back", () => {
  const [network, ann, ben, cat] = playing(3, { speed: "slow" }, { frame: 100 });
  for (const { room } of [ben, cat]) room.setHidden(true);
  network.until(() => ann.room.round.result, LIMITS.absence + LIMITS.rivalsAlone + 500);
  assert(ann.room.round.result.called && ann.room.round.game.world.time > LIMITS.absence);
  network.run(200);
  const { calledFor, standIns } = ann.room.state.match;
  assertEquals([calledFor, standIns], ["rivals", [1, 2]]);
});

Deno.test("the host's phone locks: the match goes on, a rival steers, and the role passes", () => {
  for (const lock of [(phone) => phone.room.setHidden(true), (phone) => phone.cut(8000)]) {
    const [network, ann, ben] = playing();
    lock(ann);
    network.run(8000);
    assertEquals([awayIn(ben), ben.room.isHost], [[true, false], true]);
    assert(ben.room.round.game.world.players[0].score > 0);
    ann.room.setHidden(false);
    network.run(1000);
    assertEquals([awayIn(ben), ann.room.isHost], [[false, false], true]);
    const steered = network.gameOf(ann).logs[0].length;
    network.run(3000);
    assertEquals(network.gameOf(ann).logs[0].length, steered, "the rival has let go");
  }
});

Deno.test("a first player who had fallen silent is obeyed at their first word", () => {
  const network = new Network({ frame: 100 });
  const [ann, ben] = network.gather(2);
  ann.isAsleep = true;
  network.until(() => ben.room.isHost);
  ann.room.start();
  network.until(() => ben.room.round, 300);
});

Deno.test("the room outlives its first player", () => {
  const network = new Network();
  const [ann, ben, cat] = network.gather(3);
  ann.room.leave();
  network.until(() => ben.room.isHost, 100);
  network.start(ben);
  assertEquals([ben.room.round.player, cat.room.round.player], [0, 1]);
});

Deno.test("away at the start: on waking, with a timer that stood still, the position is true", () => {
  const network = new Network({ delay: 40 });
  const [ann, ben] = network.gather(2);
  ben.isAsleep = true;
  network.start(ann, LASTING);
  network.run(12_000);
  ben.isAsleep = false;
  network.run(1000);
  assertEquals(ben.room.round.player, 1);
  assertInStep(network, ben);
});

Deno.test("a drop of 3 s, a reload or a new tab comes back to the same seat and match", () => {
  const reopen = (phone) => {
    const { code, token } = phone.room;
    phone.room.close();
    phone.open({ code, spare: token });
  };
  for (const mishap of [(phone) => phone.cut(3000), (phone) => phone.reload(), reopen]) {
    const [network, ann, ben] = playing();
    mishap(ben);
    network.run(3500);
    assertEquals([ben.room.round.id, ben.room.round.player], [ann.room.round.id, 1]);
    assertEquals(awayIn(ann), [false, false]);
    assertInStep(network, ben);
  }
});

Deno.test("a reload after the end shows the result, and takes no turn", () => {
  const [network, ann, ben] = playing(2, {});
  network.until(() => ben.room.state.match.over);
  ben.reload();
  network.until(() => ben.room.round);
  assertEquals([ben.room.round.game.status, turnLeft(ben)], ["over", false]);
  assertEquals(ben.records.at(-1), ann.records[0]);
});

Deno.test("a second tab is a new guest, and a copy of a tab takes its seat", () => {
  const [network, , ben] = playing();
  const { code, token } = ben.room;
  assertEquals([network.join({ code, spare: token }).room.me, ben.room.status], [2, "open"]);
  assertEquals(network.join({ code, token }).room.round.player, 1);
  assertEquals(ben.room.refusal, "replaced");
});

Deno.test("a place is kept for 30 s, and a seat until its match is over, with the rounds missed", () => {
  const network = new Network({ frame: 100 });
  const [ann, ben, cat] = network.gather(3);
  ben.cut(29_000);
  cat.cut(31_000);
  network.run(32_000);
  assertEquals([ben.room.me, cat.room.me], [1, 3]);

  cat.room.leave();
  network.run(200);
  network.start(ann, { rounds: 9 });
  ben.cut(40_000);
  network.run(40_200);
  assertEquals([ben.room.me, ben.room.round.player], [1, 1]);
  assert(ann.records.length > 2);
  assertEquals(ben.records, ann.records);
});

Deno.test("two quiet minutes keep a lobby open, and a link that swallows all is noticed in seconds", () => {
  const network = new Network({ frame: 100 });
  const [ann, ben] = network.gather(2);
  const { link } = ben;
  // A hidden page's timers may not run at all.
  ben.room.pulse = () => {};
  network.run(120_000);
  assertEquals([ben.link === link, awayIn(ann)], [true, [false, false]]);

  ann.swallow();
  ann.offlineUntil = Infinity;
  network.until(() => ann.room.status === "reconnecting" && awayIn(ben)[0], 4500);
});

Deno.test("everyone leaves: the link opens a working room, or after an hour says there is none", () => {
  const [network, ann, ben] = playing(2, LASTING, { frame: 100 });
  const { code } = ann.room;
  for (const { room } of [ann, ben]) room.close();
  network.run(2 * LIMITS.absence);
  const cat = network.join({ code });
  assertEquals([cat.room.isHost, cat.room.round, cat.room.state.members.length], [
    true,
    undefined,
    1,
  ]);
  network.start(cat, {}, ["easy"]);
  cat.room.leave();
  network.options.frame = 60_000;
  network.run(LIMITS.idle + 120_000);
  assertEquals(network.join({ code }).room.refusal, "unknown");
});

Deno.test("somebody else's snake: a command that names a seat steers only the sender's own", () => {
  const [network, ann, ben] = playing();
  const watcher = network.join({ code: ann.room.code });
  const { beats } = ben.room.round.game.world.players[1];
  const turn = { type: "steer", round: 0, command: packCommand(beats, FASTER) };
  for (const phone of [ben, watcher]) phone.send({ ...turn, player: 0, seat: 0, member: 0 });
  network.run(1000);
  assertEquals(network.gameOf(ann).logs.map(({ length }) => length), [0, 1]);
});

Deno.test("clocks differ: a timer an hour off and 1% fast or slow plays the same match", () => {
  const network = new Network({ delay: 75, jitter: 30 });
  const ann = network.join({ timerAt: 3_600_000, pace: 1.01 });
  const ben = network.join({ code: ann.room.code, pace: 0.99 });
  network.start(ann, LASTING);
  network.run(60_000);
  for (const phone of [ann, ben]) assertInStep(network, phone);
  const { beats } = ann.room.round.game.world.players[0];
  assert(ann.room.round.give(FASTER));
  network.run(1000);
  assertEquals([...network.gameOf(ann).logs[0].from(0)], [packCommand(beats, FASTER)]);
});

Deno.test("versions differ: the phone is told which side is behind, before it has a place", () => {
  const network = new Network();
  const ann = network.join();
  for (const [by, reason] of [[-1, "outdated"], [1, "server-outdated"]]) {
    const other = new Phone(network, { code: ann.room.code });
    other.room.opened = () => other.send({ type: "hello", version: VERSION + by, shape: "other" });
    network.phones.push(other);
    network.run(100);
    assertEquals([other.room.refusal, ann.room.state.members.length], [reason, 1]);
  }
});

Deno.test("a new room whose code is taken draws another", () => {
  const network = new Network();
  const ann = network.join();
  const ben = new Phone(network, {});
  ben.room.code = ann.room.code;
  network.phones.push(ben);
  network.until(() => ben.room.isHost, 1000);
  assertNotEquals(ben.room.code, ann.room.code);
});
