// The page's own connection against the real handler, over loopback.
import { request } from "node:http";
import { networkOf } from "../../web/host/rooms/sockets.ts";
import { openRoom } from "../../web/net/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { until } from "../browser/harness/app.ts";
import { Site } from "../browser/harness/site.ts";
import { SERVE, startServer } from "../support/programs.ts";
import { answerTo } from "../support/rooms.ts";

// Each phone here is a device of its own, with no storage.
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(globalThis, name, { value: undefined });
}

/** A closed socket's last timer may outlive its test. */
function socketTest(name, body) {
  Deno.test(name, { sanitizeOps: false, sanitizeResources: false }, async () => {
    const site = new Site(() => new Response(null, { status: 404 }));
    const rooms = [];
    const visit = async (code, more = {}) => {
      const guest = { name: "Ann", look: "" };
      const room = openRoom({ code, guest, page: site.url, hear() {}, ...more });
      rooms.push(room);
      await until(() => room.status !== "connecting");
      return room;
    };
    try {
      await body(site, visit);
    } finally {
      for (const room of rooms) room.close();
      await site.stop();
    }
  });
}

/** The status with which a WebSocket handshake is answered. */
function handshake(base, headers) {
  const key = { "sec-websocket-key": btoa("0123456789abcdef"), "sec-websocket-version": "13" };
  return new Promise((resolve, reject) => {
    request(new URL("rooms/BCFGHJ", base), {
      headers: { connection: "Upgrade", upgrade: "websocket", ...key, ...headers },
    })
      .on("upgrade", ({ statusCode }, socket) => (socket.destroy(), resolve(statusCode)))
      .on("response", (response) => (response.destroy(), resolve(response.statusCode)))
      .on("error", reject).end();
  });
}

socketTest(
  "two phones meet under a sub-path, lose their sockets, and end the match alike",
  async (site, visit) => {
    const page = `${site.url}games/snake/?room=new`;
    const host = await visit("new", { page });
    assertEquals(host.link, `${site.url}games/snake/?room=${host.code}`);
    const typed = ` ${host.code.slice(0, 3).toLowerCase()} - ${host.code.slice(3)}`;
    const guest = await visit(typed, { page });
    assertEquals(site.requests, Array(2).fill(`/games/snake/rooms/${host.code}`));

    host.start();
    await until(() => host.round && guest.round);
    site.rooms.drop();
    await until(() =>
      site.requests.length === 4 && host.status === "open" && guest.status === "open"
    );
    assertEquals([host.round.player, guest.round.player], [0, 1]);
    await until(() => (site.rooms.advance(250), host.round.result && guest.round.result));
    assertEquals(guest.round.certain.record(), host.round.certain.record());
  },
);

socketTest(
  "with no room server, no such room or no such code, the phone is told which",
  async (site, visit) => {
    assertEquals((await visit("BCFGHJ")).refusal, "unknown");
    assertEquals((await visit("../../x")).refusal, "unknown");
    assertEquals(site.requests, ["/rooms/BCFGHJ"]);
    site.rooms = undefined;
    assertEquals((await visit("new")).refusal, "unreachable");
  },
);

socketTest(
  "a page on the serving computer is given the address that phones can reach",
  async (site, visit) => {
    assert((await visit("new")).isLocalOnly);
    site.rooms.access.lanAddress = () => "http://192.0.2.7:8000/";
    const room = await visit("new");
    assertEquals([room.link, room.isLocalOnly], [
      `http://192.0.2.7:8000/?room=${room.code}`,
      false,
    ]);
  },
);

socketTest("another site's page is refused, unless the server names its origin", async (site) => {
  const statusFor = (origin) => handshake(site.url, { origin });
  assertEquals(await statusFor(new URL(site.url).origin), 101);
  for (const origin of ["https://a.test", "http://localhost:1", "null", ""]) {
    assertEquals(await statusFor(origin), 403, origin);
  }
  site.rooms.access.origins = ["https://a.test"];
  assertEquals([await statusFor("https://a.test"), await statusFor("http://a.test")], [101, 403]);
  assertEquals((await fetch(`${site.url}rooms/BCFGHJ`, { method: "HEAD" })).status, 426);
});

socketTest(
  "a proxy's header is believed only by a flag, and only its last address",
  async (site) => {
    const guess = async (header) =>
      (await answerTo(site.url, { headers: { "x-forwarded-for": header } })).reason;
    const guessUntilStopped = async (headerFor) => {
      for (let n = 0; n < 50; n++) if (await guess(headerFor(n)) === "guessing") return n;
    };
    assertEquals(await guessUntilStopped((n) => `192.0.2.${n}`), 40);
    site.rooms.access.proxyHeader = "X-Forwarded-For";
    assertEquals(await guessUntilStopped((n) => `192.0.2.${n}, 198.51.100.1`), 40);
    assertEquals(await guess("198.51.100.2"), "unknown");
  },
);

Deno.test("the addresses of one IPv6 network count as one", () => {
  const same = ["2001:db8:0:1::1", "2001:0DB8:0:1:a:b:c:d", "2001:db8::1:0:0:0:9"];
  assertEquals(new Set(same.map(networkOf)).size, 1);
  assertEquals(
    new Set(["2001:db8::1", same[0], "::ffff:192.0.2.1", "::ffff:192.0.2.2"].map(networkOf)).size,
    4,
  );
});

socketTest("the serve task has rooms, with its own permissions and flags", async (_, visit) => {
  await using server = await startServer([...SERVE, "--port", "0", "--origin", "https://a.test"]);
  const room = await visit("new", { page: server.url });
  assertMatch(room.link, /\?room=[A-Z]{6}$/);
  assertEquals(room.state.members, [{ id: 0, name: "Ann", look: "", away: false, ready: false }]);
  assertEquals(await handshake(server.url, { origin: "https://a.test" }), 101);
  assertEquals(await handshake(server.url, { origin: "https://b.test" }), 403);
});
