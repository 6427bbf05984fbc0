import { assert, assertEquals, assertMatch } from "../assert.ts";
import { releasedPart } from "../support/released.ts";
import { choose, golden, see } from "./harness/keeping.ts";
import { browserTest, phone, until, waitForPhase } from "./harness/mod.ts";
import { openPasting, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1";
const FIREFOX = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
const as = (userAgent) => ({ device: { ...phone(390, 844, 1), userAgent } });

browserTest("Safari's users are told of its seven days, until it agrees to persist", async (f) => {
  const play = await Stage.open(f, "", as(IPHONE));
  const warning = play.page.getByText(/seven days/);
  await warning.waitFor();

  await visit(play, "settings");
  for (const [answer, words] of [[false, /said no.*seven days/s], [true, /until you clear/]]) {
    await play.page.evaluate((answer) => {
      navigator.storage.persist = () => Promise.resolve(answer);
    }, answer);
    await choose(play, /keep them/);
    await play.page.getByText(words).waitFor();
  }
  assertEquals(await warning.count(), 0);
});

browserTest("Firefox for Android has no vibration switch, and no talk of seven days", async (f) => {
  const play = await Stage.open(f, "", as(FIREFOX));
  await visit(play, "settings");
  await play.page.getByText(/short of space/).waitFor();
  const count = (name) => play.page.getByRole("switch", { name }).count();
  assertEquals([await count(/sound/i), await count(/vibrat/i)], [1, 0]);
});

browserTest("a pasted link opens its game or replay, and a bad one says why", async (fixture) => {
  const play = await Stage.open(fixture);
  const { link, end } = golden("classic");
  let paste = await openPasting(play);
  const height = await play.page.getByRole("textbox").evaluate((field) => field.offsetHeight);
  assert(height >= 44, "the field is large enough for a finger");
  await paste("Are you coming?");
  await see(play, /no link/);
  await paste("https://snake.test/?mode=pong");
  await see(play, /pong/);
  await paste(`${link.slice(0, -20)}… Read more`);
  await see(play, /cut short/);

  await paste("Beat this? https://snake.test/play/?mode=chase&amp;seed=5.");
  await waitForPhase(play.page, "ready");
  const { mode, seed } = await play.setup();
  assertEquals([mode, seed], ["chase", 5]);

  paste = await openPasting(play);
  await paste(`My #1 game: ${link} Beat that!`);
  await play.page.getByRole("slider").press("End");
  assertEquals(releasedPart(await play.snapshot()), end);
});

function mockDevice() {
  if (!location.host) return;
  globalThis.locks = 0;
  navigator.wakeLock.request = () => {
    if (!globalThis.mayLock) return Promise.reject(new Error("Refused"));
    locks++;
    return Promise.resolve({ release: () => locks-- });
  };
  navigator.share = () => Promise.reject(new DOMException("Refused", "NotAllowedError"));
  navigator.clipboard.writeText = (text) => Promise.resolve(globalThis.copied = text);
}

browserTest(
  "a refused wake lock is asked for at the next tap; a refused share copies",
  async (f) => {
    const play = await Stage.open(f, "?mode=classic&seed=1", { mocks: [mockDevice] });
    const { page } = play;
    const locksCome = (count) => until(() => page.evaluate((count) => locks === count, count));
    await play.swipe("R");
    await page.evaluate(() => globalThis.mayLock = true);
    await play.dab(play.middle);
    await locksCome(1);
    await play.result();
    await locksCome(0);

    await choose(play, /replay/i);
    await locksCome(1);
    await choose(play, "Pause");
    await locksCome(0);

    await choose(play, /share/i, /^send/i);
    await see(play, /copied/i);
    assertMatch(await page.evaluate(() => copied), /#replay=/);
  },
);
