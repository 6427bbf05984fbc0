import { decode } from "../../web/build/files.ts";
import { roomServerIn } from "../../web/build/room_server.ts";
import { createHandler } from "../../web/host/handler.ts";
import {
  assert,
  assertEquals,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "../assert.ts";
import { deno, mustRun } from "../support/programs.ts";
import { tinyProject } from "../support/project.ts";

Deno.test("--rooms takes a server's address, and a bad argument is named", () => {
  assertEquals(roomServerIn([]), "");
  assertEquals(roomServerIn(["--", "--rooms", "wss://A.test"]), "https://a.test/");
  assertEquals(roomServerIn([`--rooms=http://a.test:81/"x?y=1`]), "http://a.test:81/%22x/");
  const cases = [
    ["--fast", `"--fast"`],
    ["--rooms", `not ""`],
    ["--rooms a.test", `not "a.test"`],
    ["--rooms https://a;b", `not "https://a;b"`],
    ["--rooms https://a.test more", `"more"`],
  ];
  for (const [typed, expected] of cases) {
    assertThrows(() => roomServerIn(typed.split(" ")), Error, expected);
  }
});

Deno.test("a build names its room server to the page and its policy, and the next forgets it", async () => {
  await using project = await tinyProject();
  const servedAfter = async (...flags) => {
    await mustRun(deno, ["task", "build", ...flags], { cwd: project.path });
    const files = await project.dist();
    const handler = createHandler((path) => Promise.resolve(files.get(path)));
    const response = await handler(new Request("http://localhost/"));
    const policy = response.headers.get("content-security-policy");
    return { page: await response.text(), policy, worker: decode(files.get("sw.js")) };
  };
  const named = await servedAfter("--rooms", "https://a.test/snake");
  assertStringIncludes(named.page, `<meta name="rooms" content="https://a.test/snake/">`);
  assertStringIncludes(named.policy, "connect-src 'self' wss://a.test;");
  const plain = await servedAfter();
  assert(!/a\.test/.test(plain.page + plain.policy));
  assertNotEquals(plain.worker, named.worker, "an installed app is to update");
});
