import { createHash, X509Certificate } from "node:crypto";
import { assertEquals } from "../assert.ts";
import { makeCertificate } from "../support/certificate.ts";
import { SERVE, startServer, tempFolder } from "../support/programs.ts";
import { browserTest, goOffline, openMenu, phone, waitUntilStored } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

/** Stands in for installing the root, which would change the machine that runs the tests. */
async function flagToTrust(certificatePath) {
  const { publicKey } = new X509Certificate(await Deno.readTextFile(certificatePath));
  const hash = createHash("sha256").update(publicKey.export({ type: "spki", format: "der" }));
  return `--ignore-certificate-errors-spki-list=${hash.digest("base64")}`;
}

browserTest("over trusted HTTPS, a name other than localhost plays offline", async (t) => {
  await using folder = await tempFolder();
  const { cert, key } = await makeCertificate(folder.path);
  await using server = await startServer([...SERVE, "--port=0", "--cert", cert, "--key", key]);
  const url = server.url.replace("localhost", "snake.test");
  const device = { ...phone(390, 844, 1), ownBrowser: [await flagToTrust(cert)] };
  const play = await Stage.open(t, url, { device, serviceWorkers: "allow" });
  await waitUntilStored(play.page);

  await goOffline(play.page, server);
  await play.go("?mode=classic");
  await play.playToTheEnd();
});

browserTest("past a certificate warning, the app never claims to be ready offline", async (t) => {
  t.allowErrors(/SSL certificate error/);
  await using folder = await tempFolder();
  const { cert, key } = await makeCertificate(folder.path);
  await using server = await startServer([...SERVE, "--port=0", "--cert", cert, "--key", key]);
  const page = await t.open(server.url.replace("localhost", "snake.test"), {
    ignoreHTTPSErrors: true,
  });
  const refusal = await page.evaluate(() =>
    navigator.serviceWorker.register("./sw.js").catch((error) => error.name)
  );
  assertEquals(refusal, "SecurityError");
  const menu = await openMenu(page);
  await menu.getByText("Not stored for offline play").waitFor();
  assertEquals(await menu.getByText("Ready offline").count(), 0);
});
