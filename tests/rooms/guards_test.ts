import fc from "fast-check";
import { FASTER, packCommand, stampOf } from "../../core/game/record.ts";
import { Hub } from "../../web/host/rooms/hub.ts";
import { LIMITS } from "../../web/host/rooms/limits.ts";
import { drawCode, parseCode } from "../../web/protocol/code.ts";
import { Report } from "../../web/protocol/messages.ts";
import { read, write } from "../../web/protocol/wire_text.ts";
import { assert, assertEquals } from "../assert.ts";
import { hello } from "../support/rooms.ts";
import { Network } from "./support/network.ts";

let calls = 0;
/** Counted, since a thousand drawn at random would now and then hold two alike. */
const nextCode = () =>
  (calls++).toString(16).padStart(6, "0").replace(
    /./g,
    (digit) => "BCFGHJKLMQRSTWXZ"[parseInt(digit, 16)],
  );

/** A bare connection that says hello, with no phone's code behind it. */
function call(hub, { code = nextCode(), address = "192.0.2.9", ...fields } = {}) {
  const wire = { code, heard: [], isOpen: true, bufferedAmount: 0 };
  wire.send = (text) => wire.heard.push(read(Report, text) ?? assert(false, text));
  wire.close = () => wire.isOpen = false;
  wire.connection = hub.connect(wire, { code, address });
  wire.say = (message) => (wire.connection.receive(JSON.stringify(message)), wire.heard.at(-1));
  wire.say(hello(fields));
  return wire;
}

const refusalOf = ({ heard }) => heard.find(({ type }) => type === "refused")?.reason;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

Deno.test("a code is read whatever its case and spaces, and nothing else is", () => {
  assertEquals([" bcf ghj", "BCF-GHJ"].map(parseCode), ["BCFGHJ", "BCFGHJ"]);
  for (const text of ["", "new", "BCFGH", "BCFGHJK", "BCFGHA", "BCF/HJ"]) assert(!parseCode(text));
  const codes = times(200, drawCode);
  assertEquals(codes.map(parseCode), codes);
  assertEquals(new Set(codes.join("")).size, 16);
});

Deno.test("out of guesses, an address learns nothing, while its seats and other addresses go on", () => {
  const network = new Network({ frame: 500 });
  const { hub } = network;
  const { room: { code } } = network.join();
  const [{ token }] = call(hub, { code }).heard;
  const { burst } = LIMITS.guessesAnAddress;
  assertEquals(times(burst, () => refusalOf(call(hub))), Array(burst).fill("unknown"));
  for (const guess of [{}, { code }, { code, creates: true }, { code, token: "x" }]) {
    assertEquals(refusalOf(call(hub, guess)), "guessing");
  }
  assertEquals(refusalOf(call(hub, { code, token })), undefined);
  assertEquals(refusalOf(call(hub, { code, address: "192.0.2.10" })), undefined);
  network.run(6500);
  assertEquals(refusalOf(call(hub, { code })), undefined);
});

Deno.test("a token is told to its holder alone", () => {
  const { hub } = new Network();
  const ann = call(hub, { creates: true });
  const ben = call(hub, { code: ann.code });
  const [{ token }] = ben.heard;
  assert(token.length >= 32 && !JSON.stringify(ann.heard).includes(token));
});

Deno.test("a turn is dated back or forward only within the window", () => {
  const network = new Network({ frame: 10 });
  const ann = call(network.hub, { creates: true });
  ann.say({ type: "choose", options: { speed: "normal", twists: ["peaceful"], rounds: 1 } });
  ann.say({ type: "rivals", rivals: ["easy"] });
  const { startsAt } = ann.say({ type: "start" });
  const takenAt = (stamp) => {
    const { command } = ann.say({ type: "steer", round: 0, command: packCommand(stamp, FASTER) });
    return command && stampOf(command);
  };
  assertEquals(takenAt(1), undefined);
  // Ten moves have been made. The ninth was 240 ms ago, and the eighth is certain.
  network.run(startsAt);
  ann.say({ type: "ping", sent: 0 });
  network.run(9 * 150 + 240);
  assertEquals([0, 5, 14, 1000].map(takenAt), Array(4).fill(undefined));
  assertEquals([6, 8, 10, 13].map(takenAt), [8, 8, 10, 13]);
  assertEquals(takenAt(9), 13, "a snake's commands stay in order");
});

Deno.test("a flood, a long message or a phone that does not read ends only that connection", () => {
  const network = new Network();
  const ann = network.join();
  const offences = [
    [
      "flooding",
      (wire) => times(LIMITS.messages.burst + 1, () => wire.say({ type: "ping", sent: 0 })),
    ],
    ["flooding", (wire) => times(9, () => wire.say({ type: "repair" }))],
    ["malformed", (wire) => wire.say({ type: "start", more: "x".repeat(LIMITS.messageLength) })],
    ["malformed", (wire) => wire.connection.receive(new ArrayBuffer(1))],
    [undefined, (wire) => (wire.bufferedAmount = LIMITS.unread + 1, network.run(300))],
  ];
  for (const [reason, commit] of offences) {
    const wire = call(network.hub, { code: ann.room.code });
    commit(wire);
    assertEquals([refusalOf(wire), wire.isOpen], [reason, false]);
  }
  assertEquals(ann.room.status, "open");
});

Deno.test("a socket that never says hello is closed, and an idle room too, and nothing is left", () => {
  const network = new Network({ frame: 1000 });
  const ann = network.join();
  const mute = { send() {}, close: () => mute.isClosed = true, bufferedAmount: 0 };
  network.hub.connect(mute, { code: "", address: "192.0.2.9" });
  network.until(() => mute.isClosed, LIMITS.silence + 1000);
  network.until(() => ann.room.refusal === "idle", LIMITS.idle);
  assert(network.now >= LIMITS.idle);
  network.until(() => network.hub.isEmpty, 2000);
});

Deno.test("a round that nobody wins is called after ten minutes", () => {
  const network = new Network({ frame: 1000 });
  const [ann] = network.gather(2);
  network.start(ann, { twists: ["peaceful"] });
  network.until(() => ann.room.round.result);
  assert(ann.room.round.result.called);
  assert(Math.abs(ann.records[0].record.time - LIMITS.roundTime) < 2000);
});

Deno.test("a match that nobody wins ends after fifty rounds", () => {
  const network = new Network({ frame: 1000 });
  const [ann] = network.gather(2);
  network.start(ann, { rounds: 9 });
  const { match } = network.roomOf(ann);
  network.until(() => (match.standings.wins.fill(0), ann.room.state.match.over));
  assertEquals([ann.records.length, ann.room.state.match.champion], [LIMITS.rounds, null]);
});

Deno.test("past the limits on members, rooms and connections comes a refusal", () => {
  const { hub } = new Network();
  const rooms = times(LIMITS.roomsAnAddress, () => call(hub, { creates: true }));
  const [{ code }] = rooms;
  const guests = times(LIMITS.members - 1, () => call(hub, { code }));
  assertEquals([...rooms, ...guests].filter(refusalOf), []);
  assertEquals([{ code }, { creates: true }].map((each) => refusalOf(call(hub, each))), [
    "full",
    "busy",
  ]);
  rooms[1].say({ type: "leave" });
  assertEquals(refusalOf(call(hub, { creates: true })), undefined, "an empty room makes way");

  const more = times(80, (n) => call(hub, { code: rooms[2 + n % 20].code }));
  assertEquals(
    more.findIndex(refusalOf),
    LIMITS.connectionsAnAddress - rooms.length - guests.length,
  );
  assertEquals(refusalOf(more.at(-1)), "busy");

  const others = times(
    LIMITS.rooms - rooms.length + 1,
    (n) => call(hub, { address: `a${n}`, creates: true }),
  );
  assertEquals(others.map(refusalOf).filter(Boolean), ["busy"]);
  assertEquals(refusalOf(others.at(-1)), "busy");
});

Deno.test("rivals are limited by address and in all, and people can still play", () => {
  const { hub } = new Network();
  const startWith = (rivals, address) => {
    const host = call(hub, { creates: true, address });
    if (rivals.length === 0) call(hub, { code: host.code });
    host.say({ type: "rivals", rivals });
    const { type, reason } = host.say({ type: "start" });
    return reason ?? type;
  };
  const hard = ["hard", "hard", "hard"];
  assertEquals(times(5, () => startWith(hard, "a")), [...Array(4).fill("round"), "busy"]);
  assertEquals(times(7, (n) => startWith(hard, `b${n}`)), [...Array(6).fill("round"), "busy"]);
  assertEquals(startWith([], "a"), "round");
});

Deno.test("rivals think for only a slice of each tick, and every room gets its turn", () => {
  let now = 0;
  const hub = new Hub({
    now: () => now,
    drawSeed: () => 1,
    report: (error) => assert(false, error),
  });
  const thinkers = [];
  for (let room = 0; room < 6; room++) {
    const host = call(hub, { creates: true });
    host.say({ type: "rivals", rivals: ["easy"] });
    host.say({ type: "start" });
    hub.find(host.code).match.round.think = () => (thinkers.push(room), now += LIMITS.thinking / 2);
  }
  hub.tick();
  assertEquals(thinkers, [0, 1]);
  times(2, () => hub.tick());
  assertEquals(thinkers, [0, 1, 2, 3, 4, 5]);
});

Deno.test("a fault in one room closes that room alone", () => {
  const faults = [];
  const hub = new Hub({ now: () => 0, drawSeed: () => 1, report: (error) => faults.push(error) });
  const [broken, sound] = times(2, () => call(hub, { creates: true }));
  hub.find(broken.code).tick = () => assert(false);
  hub.tick();
  assertEquals([faults.length, broken.isOpen, sound.isOpen], [1, false, true]);
});

Deno.test("a name stays the text that it was, less what would break a line or turn one round", () => {
  const { hub } = new Network();
  const nameFor = (name) =>
    call(hub, { creates: true, guest: { name, look: "" } }).heard[1].state.members[0].name;
  assertEquals(nameFor("<b>Zoë</b> & 👩‍🚀"), "<b>Zoë</b> & 👩‍🚀");
  assertEquals(nameFor(" a\r\nb\x1b[2J\u202ec\ud800 "), "a b[2Jc");
  assertEquals(nameFor("🐍".repeat(40)), "🐍".repeat(16));
});

Deno.test("no message, however malformed, breaks its room or reaches another", () => {
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(-1, 0.5, 2 ** 31, 1e308, "__proto__"),
  );
  const or = (good) => fc.oneof({ weight: 12, arbitrary: good }, odd);
  const some = (...values) => or(fc.constantFrom(...values));
  const nearlyRight = fc.record({
    type: some(
      "steer",
      "steer",
      "steer",
      "ping",
      "repair",
      "introduce",
      "hide",
      "choose",
      "rivals",
      "start",
      "leave",
      "hello",
    ),
    round: some(0, 1),
    command: or(fc.nat(100)),
    sent: or(fc.double()),
    hidden: some(true, false),
    guest: or(fc.record({ name: or(fc.string({ unit: "binary" })), look: some("", "a") })),
    rivals: or(fc.array(some("easy"), { maxLength: 4 })),
    options: or(fc.record({
      speed: some("fast", "step"),
      twists: or(fc.array(some("wrap", "maze", "gates", "mirror", "feast"), { maxLength: 3 })),
      rounds: some(1, 9),
    })),
  }).map(write);
  const garbage = fc.oneof(fc.string({ unit: "binary" }), fc.json(), fc.constant("[".repeat(1000)));
  const texts = fc.array(fc.oneof({ weight: 8, arbitrary: nearlyRight }, garbage), {
    minLength: 20,
  });
  const answered = new Set();

  fc.assert(
    fc.property(texts, fc.boolean(), (texts, isPlaying) => {
      // The network throws whatever a room does, and a wire throws on a report that no phone could read.
      const network = new Network({ frame: 200 });
      const bystander = network.join();
      let wire = call(network.hub, { creates: true });
      const { code, heard: [{ token }] } = wire;
      wire.say({ type: "rivals", rivals: ["easy"] });
      if (isPlaying) wire.say({ type: "start" });
      const told = bystander.events.length;
      for (const text of texts) {
        wire.connection.receive(text);
        network.step();
        for (const { type } of wire.heard) answered.add(type);
        if (!wire.isOpen) wire = call(network.hub, { code, token });
        network.hub.connect({ send() {}, close() {} }, { code, address: "other" }).receive(text);
      }
      assertEquals([bystander.room.status, bystander.events.length], ["open", told]);
    }),
    { numRuns: 100, seed: 1 },
  );
  for (const type of ["answer", "settled", "declined", "refused"]) assert(answered.has(type), type);
});
