import { assert, assertEquals, assertThrows } from "../assert.ts";
import { parseFlags } from "../../web/host/flags.ts";

Deno.test("with no flags, the server is on loopback port 8000 without TLS", () => {
  assertEquals(parseFlags([]), {
    port: 8000,
    lan: false,
    help: false,
    tls: undefined,
    origins: [],
    proxyHeader: undefined,
  });
});

Deno.test("a flag's value follows a space or an equals sign", () => {
  assertEquals(parseFlags(["--port=0", "--lan", "--cert", "a b.pem", "--key=k.pem", "-h"]), {
    port: 0,
    lan: true,
    help: true,
    tls: { cert: "a b.pem", key: "k.pem" },
    origins: [],
    proxyHeader: undefined,
  });
});

Deno.test("--origin may be repeated, and keeps only the origin of an address", () => {
  const { origins } = parseFlags([
    "--origin=https://A.test/snake/",
    "--origin",
    "http://b.test:81",
  ]);
  assertEquals(origins, ["https://a.test", "http://b.test:81"]);
});

Deno.test("the -- that npm users type before flags is accepted", () => {
  assertEquals(parseFlags(["--", "--port", "81"]).port, 81);
});

Deno.test("a bad flag gets one line that names it", () => {
  const cases = [
    ["--prot 80", "Unknown flag --prot"],
    ["--constructor", "Unknown flag --constructor"],
    ["8080", `Unexpected "8080"`],
    ["--port", "--port needs a value"],
    ["--port=", "--port needs a value"],
    ["--port --lan", "--port needs a value"],
    ["--port eighty", `not "eighty"`],
    ["--port 80.5", `not "80.5"`],
    ["--port -1", `not "-1"`],
    ["--port 65536", `not "65536"`],
    ["--lan=no", "--lan takes no value"],
    ["--cert c.pem", "--cert needs --key"],
    ["--origin a.test", `not "a.test"`],
    ["--origin *", `not "*"`],
    ["--proxy-header a:b", `not "a:b"`],
    ["--key k.pem", "--key needs --cert"],
  ];
  for (const [typed, expected] of cases) {
    const { message } = assertThrows(() => parseFlags(typed.split(" ")), Error, expected);
    assert(!message.includes("\n"), message);
  }
});
