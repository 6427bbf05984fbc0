import { BUZZES } from "../../web/sound/cues.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { releasedPart } from "../support/released.ts";
import { calendar } from "./harness/calendar.ts";
import { choose, golden, see } from "./harness/keeping.ts";
import { browserTest, phone, setVisible, until, waitForPhase } from "./harness/mod.ts";
import {
  mockInstalling,
  mockShareSheet,
  mockVibration,
  mockWakeLock,
} from "./harness/phone_features.ts";
import { openPasting, startGame, visit } from "./harness/places.ts";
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

const read = ({ page }: Stage, inPage) => page.evaluate(inPage);

browserTest("the share sheet gets a link in the tap; closing it is no refusal", async (f) => {
  const play = await Stage.open(f, golden("classic").link.replace(/^[^#]*/, ""), {
    mocks: [mockShareSheet],
  });
  await play.tap("Share");
  const link = await play.page.getByRole("textbox").inputValue();
  assertMatch(link, /#replay=/);
  const send = async (answer?: string) => {
    await play.tap("Send link");
    assertEquals(await read(play, () => sheet.data), { text: link });
    await play.page.evaluate((answer) => sheet.close(answer), answer);
    return [await play.text("snake-share-box [role=status]"), await read(play, () => copied)];
  };
  assertEquals(await send(), ["", []]);
  assertEquals(await send("AbortError"), ["", []]);
  assertEquals(await send("NotAllowedError"), ["Copied.", [link]]);

  await read(play, () => globalThis.hasNoClipboard = true);
  assertMatch((await send("DataError"))[0], /selected/);
  const selected = await play.page.getByRole("textbox")
    .evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd)
    );
  assertEquals(selected, link);
});

browserTest("the Daily's picture is sent only where the sheet takes files", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=daily&date=2026-12-24&v=1", {
    mocks: [mockShareSheet, `() => (${calendar})("2026-12-24T12:00")`],
  });
  await play.playToTheEnd();
  await play.result();
  await play.tap("Share");
  await play.tap("Send picture");
  const [text, type] = await read(play, () => [sheet.data.text, sheet.data.files[0].type]);
  assertMatch(text, /Snake daily 2026-12-24.*#replay=/s);
  assertEquals(type, "image/png");

  await read(play, () => (sheet.close("NotAllowedError"), globalThis.takesNoFiles = true));
  await see(play, "Copied.");
  assertEquals(await read(play, () => copied), [text]);
  assertEquals(await play.button("Send picture").count(), 0);
  await play.tap("Send result");
  assertEquals(await read(play, () => sheet.data), { text });
});

browserTest(
  "an offer to install is used once, in a tap, and a later one is taken up",
  async (f) => {
    const play = await Stage.open(f, "", { mocks: [mockInstalling], serviceWorkers: "allow" });
    const [install, steps] = [play.button("Install"), play.page.getByText(/^To install/)];
    await visit(play, "settings");
    assert(await read(play, () => offerInstall("dismissed")), "the browser's banner is held back");
    // As a gamepad presses it, which a browser need not count as a gesture.
    await install.evaluate((button) => button.click());
    await play.tap("Install");
    await steps.waitFor();
    assertEquals([await install.count(), await read(play, () => prompts)], [0, 1]);

    await read(play, () => offerInstall("accepted"));
    await play.tap("Install");
    await play.settle();
    const left = await install.or(steps).count();
    assertEquals([left, await read(play, () => prompts)], [0, 2]);
  },
);

browserTest("the wake lock comes back after a refusal, the system, or another app", async (f) => {
  const play = await Stage.open(f, "?mode=classic&seed=1", { mocks: [mockWakeLock] });
  const { page } = play;
  const locksCome = (count) => until(() => page.evaluate((count) => locks.size === count, count));
  await read(play, () => globalThis.isLowOnBattery = true);
  await play.swipe("R");
  await read(play, () => globalThis.isLowOnBattery = false);
  await play.dab(play.middle);
  await locksCome(1);
  await read(play, () => locks.forEach((lock) => lock.release()));
  await play.dab(play.middle);
  await locksCome(1);
  await play.result();
  await locksCome(0);

  await choose(play, /replay/i);
  await locksCome(1);
  await setVisible(page, false);
  await locksCome(0);
  await setVisible(page, true);
  await locksCome(1);
  await choose(play, "Pause");
  await locksCome(0);
});

browserTest("vibration waits for the first tap, and a phone without it plays on", async (f) => {
  const play = await Stage.open(f, "?mode=classic&width=3&height=3", { mocks: [mockVibration] });
  await play.playToTheEnd();
  await play.result();
  await play.tap("Play again");
  await play.playToTheEnd();
  await until(() => read(play, () => buzzes.length > 0));
  assertEquals((await read(play, () => buzzes)).at(-1), BUZZES.crash);

  await read(play, () => delete navigator.vibrate && delete Navigator.prototype.vibrate);
  await play.result();
  await play.tap("Play again");
  await play.playToTheEnd();
  await visit(play, "settings");
  assertEquals(await play.page.getByRole("switch", { name: "Vibration" }).count(), 0);
});

browserTest(
  "Back leaves a game for Home, and Home for the page before, with the game kept",
  async (f) => {
    const play = await Stage.open(f);
    const { page } = play;
    await startGame(play, "classic");
    await play.swipe("D");
    await play.moves(2);
    const position = await play.snapshot();
    await page.goBack();
    assertEquals(await play.screen(), "home");
    await page.goBack();
    assertEquals(page.url(), "about:blank");

    await page.goto(f.site.url);
    await waitForPhase(page, "paused");
    assertEquals(await play.snapshot(), position);
  },
);
