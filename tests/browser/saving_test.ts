import { assert, assertEquals, assertMatch } from "../assert.ts";
import { releasedPart } from "../support/released.ts";
import { fixture as readFixture } from "../web/data/support.ts";
import {
  choose,
  eat,
  entries,
  finishWith,
  holding,
  pick,
  secondTab,
  see,
  stored,
  texts,
  VERSION_1,
  visit,
} from "./harness/keeping.ts";
import { browserTest, setVisible, until } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

const BEST = "snake:best:classic 12x20 normal alone";

browserTest("killed in the background, each game reopens paused where it was", async (fixture) => {
  let play = await Stage.open(fixture);
  for (const game of ["classic", "chase", "duel"]) {
    const link = `?mode=${game}&seed=4`;
    await play.go(link);
    await play.press("ArrowDown");
    await play.runToPhase("playing");
    await play.run(470);
    await setVisible(play.page, false);
    const position = await play.snapshot();
    assertEquals(position.time, 470);

    // A killed page gets no last word, so only what hiding has stored may count.
    await play.page.evaluate(() => Storage.prototype.setItem = () => {});
    await play.page.close();
    play = await secondTab(fixture, play);
    assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);
    await play.go(link);
    assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);

    await choose(play, "Resume");
    await play.run(1000);
    assertEquals([await play.phase(), await play.snapshot()], ["countdown", position]);
    await play.run(400);
    assert((await play.snapshot()).time > position.time);
  }
});

browserTest("a game is saved every few seconds and on pause, and outlasts a link", async (f) => {
  const play = await Stage.open(f, "?mode=classic&seed=1&twists=wrap");
  await play.press("ArrowDown");
  await play.run(7000);
  const other = await secondTab(f, play);
  assertEquals((await other.snapshot()).time, 6000);

  await play.press("p");
  const position = await play.snapshot();
  await other.go("?mode=chase");
  await see(other, /unfinished game is kept/);
  await other.press("ArrowDown");
  await other.run(1000);
  await visit(other, "unfinished");
  await choose(other, /^Classic.*Wrap/);
  assertEquals([await other.phase(), await other.snapshot()], ["paused", position]);
});

const DENIALS = {
  // By this event the test's own settings are stored, and the app has yet to run.
  "the getter throws": () =>
    document.addEventListener(
      "readystatechange",
      () =>
        Object.defineProperty(globalThis, "localStorage", {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        }),
      { once: true },
    ),
  "setItem throws": () =>
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    },
};

for (const [name, mock] of Object.entries(DENIALS)) {
  browserTest(`storage denied, it plays on and says so once: ${name}`, async (fixture) => {
    const play = await Stage.open(fixture, "?mode=classic", { mocks: [mock] });
    assertMatch(await finishWith(play, 2), /New best/);
    await see(play, "nothing is being saved");
    await choose(play, "Play again");
    assertMatch(await finishWith(play, 1), /Best 2 Play again Replay Share Options Menu$/);
    await choose(play, "Menu", "Replays");
    assertEquals(await texts(play, ".entry > b"), ["1", "2"]);
  });
}

browserTest("damaged and newer data is named, left untouched, and can be set aside", async (f) => {
  const unreadable = {
    [BEST]: VERSION_1[BEST].slice(0, -20),
    "snake:game:race": VERSION_1["snake:game:race"].replace('"version":1', '"version":2'),
  };
  const play = await Stage.open(f, "?mode=classic", { mocks: [holding(unreadable)] });
  await see(play, "Some saved data is damaged");
  await see(play, "Some saved data is from a newer version");
  await finishWith(play, 2);
  const after = await stored(play);
  for (const [key, text] of Object.entries(unreadable)) assertEquals(after[key], text);

  await choose(play, "Menu", "Settings", "Set aside unreadable data");
  await see(play, "saving works again");
  assert(await play.page.evaluate(() => !!document.activeElement.closest("main")));
  await play.go("?mode=classic");
  assertEquals([await play.text(".best"), await play.text(".news")], ["Best 2", ""]);
  const values = Object.values(await stored(play));
  for (const text of Object.values(unreadable)) assert(values.includes(text));
});

browserTest("two tabs each set a best, and both are kept", async (fixture) => {
  const first = await Stage.open(fixture, "?mode=classic");
  const second = await secondTab(fixture, first, "?mode=classic&speed=fast");
  await eat(first, 3);
  await eat(second, 2);
  assertMatch(await first.result(), /New best/);
  await choose(second, "Menu", "Scores");
  await second.page.getByRole("button", { name: /^3 Classic/ }).waitFor();
  await choose(second, "Back", "Play", "Resume");
  assertMatch(await second.result(), /New best/);

  await choose(first, "Menu", "Scores");
  await first.page.getByText("Games 2").waitFor();
  assertEquals(await texts(first, ".entry > b"), ["3", "2"]);
});

browserTest("a tab with an old copy of a game moves on, and sees it end", async (fixture) => {
  const first = await Stage.open(fixture, "?mode=classic");
  await eat(first, 2);
  await first.press("p");
  await until(async () => (await entries(first, "game")).length > 0);
  const second = await secondTab(fixture, first);
  const scoreIn = async (play) => (await play.snapshot()).snakes[0].score;
  assertEquals(await scoreIn(second), 2);

  await choose(first, /Resume/);
  await first.runToPhase("playing");
  await eat(first, 9);
  await first.press("p");
  await until(async () => await scoreIn(second) === 9);
  assertEquals([await second.phase(), await second.snapshot()], ["paused", await first.snapshot()]);

  await choose(second, /Resume/);
  await second.result();
  await first.page.getByText(/another tab/).waitFor();
  assertEquals([await first.phase(), await entries(first, "game")], ["ready", []]);
});

browserTest("starting over keeps the best that was shown, and can be undone", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic");
  await eat(play, 4);
  await play.press("p");
  const position = await play.snapshot();
  await choose(play, /Start over/);
  await play.runToPhase("ready");
  assertMatch(await play.text(".best"), /\b4$/);
  assertEquals(await entries(play, "game"), []);

  await play.page.getByRole("button", { name: /Undo/ }).click();
  await play.runToPhase("paused");
  assertEquals(await play.snapshot(), position);
  await play.go("");
  assertEquals(await play.snapshot(), position);
  await visit(play, "unfinished");
  await play.page.getByRole("button", { name: /Classic.*Score 4.*\d:\d\d.*\d[:.]\d\d/ }).waitFor();
});

browserTest("a Duel's tally outlasts a reload and a change of options", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=duel&players=2", { settings: { duel: "friend" } });
  const roundsShown = async () => {
    await play.press("Space");
    await play.result();
    return play.page.locator(".tally .lit").count();
  };
  assertEquals(await roundsShown(), 1);
  await choose(play, /next round/i);
  await play.press("p");
  await play.go("");
  assertEquals(await roundsShown(), 2);

  await choose(play, "Options");
  await pick(play, "Speed", "Fast");
  await choose(play, "Back", /next round/i);
  await play.press("p");
  assertEquals([await roundsShown(), (await play.setup()).speed], [3, "fast"]);
});

browserTest("Scores lists a daily result, and the time really played at Step", async (fixture) => {
  const daily = Object.entries(VERSION_1).filter(([key]) => key.includes(":best:daily"));
  const mocks = [holding(Object.fromEntries(daily))];
  const play = await Stage.open(fixture, "?mode=classic&speed=step&width=3&height=3", { mocks });
  for (let move = 0; move < 3; move++) {
    await play.press("ArrowDown");
    await play.page.evaluate(() => stage.frame(20_000));
  }
  await play.result();
  await visit(play, "scores");
  await play.page.getByRole("button", { name: /^18 Daily/ }).waitFor();
  assertMatch(await play.text(".figures"), /0:40$/);
  assertEquals(await play.page.locator(".empty").count(), 0);
});

browserTest("what version 1 stored opens in the app", async (fixture) => {
  const expected = JSON.parse(readFixture("contents_v1.json"));
  const play = await Stage.open(fixture, "", { mocks: [holding(VERSION_1)] });
  assertEquals([await play.phase(), releasedPart(await play.snapshot())], [
    "paused",
    expected.unfinished,
  ]);
  assertEquals(await play.page.locator("html").getAttribute("data-theme"), "dark");
  await choose(play, "Menu", "Replays");
  assertEquals(await texts(play, ".entry > b"), expected.replays.map(([, score]) => `${score}`));
  await choose(play, "Back", "Scores");
  assertEquals(await play.text(".figures"), "Games 8 Eaten 94 Wins 1 Played 2:32");
  assertEquals(await texts(play, ".entry > b"), ["7", "4", "2", "45", "9", "7", "18"]);
  assertEquals(await stored(play), VERSION_1);
});
