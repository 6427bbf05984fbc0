// The real command, with the task's own permissions.
import { join } from "node:path";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { makeCertificate } from "../support/certificate.ts";
import { deno, mustRun, run, SERVE, startServer, tempFolder } from "../support/programs.ts";

async function assertRefused(flags, expected) {
  const { code, stdout, stderr } = await run(deno, [...SERVE, ...flags]);
  assertEquals([code, stdout, stderr.trim().split("\n").length], [1, "", 1], stderr);
  assertStringIncludes(stderr, expected);
}

Deno.test("serve prints a URL at which the site is, and not the sources", async () => {
  await using server = await startServer([...SERVE, "--port", "0"], { until: /--lan/ });
  assertMatch(server.printed, /^Snake is at http:\/\/localhost:\d+\/\n/);
  assertStringIncludes(await (await fetch(server.url)).text(), "<snake-app");
  for (const path of ["deno.json", "server.ts", "main.ts", "web/index.html", ".stamp"]) {
    assertEquals((await fetch(server.url + path, { method: "HEAD" })).status, 404, path);
  }
});

Deno.test("--lan says what works over HTTP, and still answers on loopback", async () => {
  const until = /not install or go offline/;
  await using server = await startServer([...SERVE, "--port", "0", "--lan"], { until });
  assertMatch(server.printed, /On your network: http:[^]*█|no network address/);
  assertEquals((await fetch(server.url, { method: "HEAD" })).status, 200);
});

Deno.test("--help lists every flag", async () => {
  const help = await mustRun(deno, ["task", "serve", "--help"]);
  for (const flag of ["--port", "--lan", "--cert", "--key", "--origin", "--proxy-header"]) {
    assertStringIncludes(help, flag);
  }
});

Deno.test("a busy port or a bad flag gets one line", async () => {
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await assertRefused(
    ["--port", `${taken.addr.port}`],
    `Port ${taken.addr.port} is already in use`,
  );
  await assertRefused(["--fast"], "Unknown flag --fast");
});

Deno.test("--cert and --key serve HTTPS, and a wrong file gets one line", async () => {
  await using folder = await tempFolder();
  await using other = await tempFolder();
  const { cert, key, root } = await makeCertificate(folder.path);
  const tls = (cert, key) => ["--port", "0", "--cert", cert, "--key", key];

  // `deno task` sets INIT_CWD to the folder in which the command was typed.
  const env = { INIT_CWD: folder.path };
  await using server = await startServer([...SERVE, ...tls("cert.pem", "key.pem")], { env });
  using client = Deno.createHttpClient({ caCerts: [await Deno.readTextFile(root)] });
  assert(server.url.startsWith("https://localhost:"));
  assertStringIncludes(await (await fetch(server.url, { client })).text(), "<snake-app");

  await assertRefused(tls(join(folder.path, "gone.pem"), key), "gone.pem: no such file");
  await assertRefused(tls(key, cert), "holds no PEM certificate");
  await assertRefused(tls(cert, (await makeCertificate(other.path)).key), "is not the key");
});
