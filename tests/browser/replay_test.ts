import { replayOf } from "../../core/game/create.ts";
import { seal } from "../../core/share/envelope.ts";
import { readLink } from "../../web/data/share/link.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { releasedPart } from "../support/released.ts";
import {
  choose,
  eat,
  entries,
  finishWith,
  golden,
  holding,
  PLAYED,
  see,
  startGame,
  visit,
} from "./harness/keeping.ts";
import { browserTest, phone } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const viewer = ({ page }) => page.getByRole("slider", { name: "Position" });
const instants = ({ page }) =>
  page.evaluate(() => document.querySelector("snake-app").game.instants);
const hash = ({ page }) => page.evaluate(() => location.hash);
const follow = ({ page }, link) => page.evaluate((link) => location.hash = link, link);

browserTest("each game's replay has pause, speed, steps and a scrubber, offline", async (f) => {
  const play = await Stage.openOffline(f, "");
  const links = ["classic", "chase, won", "duel, won"].map(golden);
  // The rate is kept from one replay to the next.
  const RATES = [1, 2, 4, 16];
  for (const [index, { link, end }] of links.entries()) {
    const [rate, faster] = RATES.slice(index);
    const twin = replayOf(await readLink(link));
    const assertAt = async (time) => {
      twin.seek(time);
      assertEquals(await play.snapshot(), twin.game.snapshot());
    };
    await follow(play, link);
    await viewer(play).waitFor();
    if (end.snakes.length > 1) assertMatch(await play.text(".verdict"), /^Player \d/);
    await play.run(100);
    await assertAt(100 * rate);
    await choose(play, `Speed ${rate}×`);
    await play.run(100);
    await choose(play, "Pause");
    await play.run(500);
    await assertAt(100 * (rate + faster));

    const before = await instants(play);
    await choose(play, "Step forward");
    await play.press("ArrowRight");
    assertEquals(await instants(play), before + 2);
    await choose(play, "Step back");
    await play.press("ArrowLeft");
    assertEquals(await instants(play), before);

    await viewer(play).press("End");
    assertEquals(releasedPart(await play.snapshot()), end);
    const scores = end.snakes.map(({ score }) => score).join("–");
    assertEquals(await play.text(".replay .chip"), `Score ${scores} final ${scores}`);
    await viewer(play).tap();
    const { time } = await play.snapshot();
    assert(Math.abs(time / end.time - 0.5) < 0.05, "a finger moves the scrubber");
    await assertAt(time);
    await play.press("End", "Space");
    await assertAt(0);
    assertEquals(await play.button("Race this").count(), +(twin.record.setup.mode === "classic"));
    await play.press("Escape");
    assertEquals([await hash(play), await play.phase()], ["", "browsing"]);
  }
});

browserTest("a friend opens a shared link offline, and races its ghost", async (fixture) => {
  const device = { ...phone(390, 844, 1), permissions: ["clipboard-read", "clipboard-write"] };
  const sender = await Stage.open(fixture, "?mode=classic&seed=7", { device });
  await finishWith(sender, 2);
  await choose(sender, "Share", "Copy link");
  await see(sender, "Copied.");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert(link.startsWith(`${fixture.site.url}#replay=`));

  const play = await Stage.openOffline(fixture, link.replace("#", "?from=chat#") + ").");
  await viewer(play).press("End");
  assertEquals(await play.snapshot(), await sender.snapshot());
  await choose(play, "Race this");
  assertMatch(await play.text(".prompt"), /ghost.*scored 2/);
  assertEquals([await hash(play), await play.text(".note")], ["", "Tied"]);
  const start = replayOf(await readLink(link)).game.snapshot();
  assertEquals(await play.snapshot(), start);

  // Pacing up and down while the ghost eats.
  for (let move = 0; move < 100 && await play.text(".note") === "Tied"; move++) {
    await play.press(move % 2 ? "ArrowUp" : "ArrowDown");
    await play.moves();
  }
  assertEquals(await play.text(".note"), "Ghost leads by 1");
  await eat(play, 3);
  await play.press("p");
  const position = await play.snapshot();
  await play.go("");
  assertEquals([await play.snapshot(), await play.text(".note")], [position, "You lead by 1"]);
  await choose(play, "Resume");
  assertMatch(await play.result(), /^You win, \d–2/);
  await choose(play, "Play again");
  assertEquals(await play.snapshot(), start);
});

browserTest("a bad link says what is wrong, in sight, whatever is on screen", async (fixture) => {
  const { link } = golden("classic");
  const cut = link.slice(0, -30);
  const altered = link.slice(0, 60) + "AA" + link.slice(62);
  const play = await Stage.open(fixture, cut, { device: phone(320, 568, 1) });
  const expect = async (message) => {
    await see(play, message);
    await choose(play, "Dismiss");
  };
  await expect("This link was cut short");
  assertEquals(await hash(play), "");

  await startGame(play, "classic");
  await eat(play, 1);
  await follow(play, "#_=_");
  await play.run(100);
  await play.page.evaluate(() => stage.realFrame());
  assertEquals([await play.phase(), await play.page.getByRole("alert").count()], ["playing", 0]);
  await follow(play, altered);
  await expect("This link was altered");
  assertEquals((await entries(play, "game")).map(({ score }) => score), [1], "the game is kept");

  await follow(play, link.replace(/(.{40})/g, "$1%20") + "!");
  await viewer(play).waitFor();
  await follow(play, cut);
  await expect("This link was cut short");

  await visit(play, "settings");
  const newer = `#replay=${seal("2whatever")}`;
  await follow(play, newer);
  await expect("newer version of Snake");
  assertEquals(await hash(play), newer, "it stays, to open after an update");
});

browserTest("the viewer fits every screen, and closes to the row that opened it", async (f) => {
  const play = await Stage.open(f, "", { mocks: [holding(PLAYED)] });
  await visit(play, "replays");
  for (const row of [/^18 Daily/, /^45 Chase/, /^7 Duel/, /^7 Classic/, /^2 Classic/]) {
    await choose(play, row);
    await viewer(play).waitFor();
    for (const [width, height] of [[568, 320], [844, 390], [1280, 800], [320, 568]]) {
      await play.resize(width, height);
      assertEquals(await play.page.evaluate(misplaced), [], `${row} at ${width}×${height}`);
    }
    await choose(play, "Close");
    assertMatch(await play.text(".entry:focus"), row);
  }
});

/** Runs in the page: the parts of the viewer that leave the screen or overlap another. */
function misplaced() {
  const parts = [...document.querySelectorAll(".replay :is(button, input, h1, .chip, canvas)")];
  const overlap = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return parts.filter((part) => {
    const box = part.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight ||
      parts.some((other) => other !== part && overlap(box, other.getBoundingClientRect()));
  }).map((part) => part.ariaLabel ?? part.localName);
}
