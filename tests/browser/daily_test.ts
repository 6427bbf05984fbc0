import { dailyOptions } from "../../core/game/daily.ts";
import { assertEquals, assertMatch } from "../assert.ts";
import { choose, eat, see, texts, visit } from "./harness/keeping.ts";
import { browserTest, phone, setVisible } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

/** Runs in the page: the date is whatever the test last put in `moment`. */
function calendar() {
  globalThis.Date = class extends Date {
    constructor(time = Date.now()) {
      super(time);
    }
    static now() {
      return globalThis.moment ?? 0;
    }
  };
}

const setClock = ({ page }, time) =>
  page.evaluate((time) => globalThis.moment = Date.parse(time), time);

async function assertPlays(play, date) {
  const { seed, twists, width, height } = await play.setup();
  const expected = dailyOptions(date);
  assertEquals([seed, twists, width, height], [expected.seed, expected.twists, 16, 16]);
}

/** Where the edges join there is no wall to hit, so the snake grows and then bites itself. */
async function playOut(play) {
  await eat(play, 4);
  await play.page.evaluate(() => {
    const { game } = document.querySelector("snake-app");
    for (let turn = 0; game.status === "playing"; turn++) {
      game.steer(0, "URDL"[turn % 4]);
      game.step();
    }
  });
  await play.result();
  return (await play.snapshot()).snakes[0].score;
}

browserTest("the daily challenge follows the local date, and keeps a streak", async (fixture) => {
  const device = { ...phone(390, 844, 1), locale: "en-US" };
  const play = await Stage.open(fixture, "", {
    device,
    mocks: [calendar],
  });
  const cdp = await play.page.context().newCDPSession(play.page);
  const flyTo = (timezoneId) => cdp.send("Emulation.setTimezoneOverride", { timezoneId });

  const isMarked = async () => {
    await visit(play, "home");
    return /New$/.test(await play.text("button[data-game=daily]"));
  };

  await flyTo("America/Los_Angeles");
  await setClock(play, "2027-03-01T07:59Z");
  assertEquals(await isMarked(), true);
  await visit(play, "daily");
  await see(play, "Sunday, Feb 28");
  await choose(play, "Play");
  await assertPlays(play, "2027-02-28");
  // A game that runs past midnight counts for the day on which it began.
  await setClock(play, "2027-03-01T08:01Z");
  const first = await playOut(play);

  await choose(play, "Play again");
  await see(play, "Monday, Mar 1");
  assertEquals(await play.text(".figures"), "Today’s best – Streak 1 Longest 1");
  await choose(play, "Play");
  await assertPlays(play, "2027-03-01");
  const second = await playOut(play);
  await choose(play, "Share");
  assertEquals(
    await play.page.getByLabel("Daily result").inputValue(),
    `🐍 Snake daily 2027-03-01: ${second} points, 2 days in a row. ${fixture.site.url}`,
  );
  await choose(play, "Back", "Play again");
  await assertPlays(play, "2027-03-01");

  assertEquals(await isMarked(), false);
  await visit(play, "daily");
  assertEquals(await texts(play, ".entry > b, .entry > small"), [
    ...[`${second}`, "Mar 1", `${first}`, "Feb 28"],
  ]);
  await setVisible(play.page, false);
  await setClock(play, "2027-03-01T12:00Z");
  await flyTo("Pacific/Auckland");
  await setVisible(play.page, true);
  await see(play, "Tuesday, Mar 2");
  assertMatch(await play.text(".figures"), /Streak 2/);

  // This page was drawn two days ago.
  await setClock(play, "2027-03-03T12:00Z");
  await choose(play, "Play");
  await assertPlays(play, "2027-03-04");
  assertEquals(await isMarked(), true);
  await visit(play, "daily");
  assertEquals(await play.text(".figures"), "Today’s best – Streak 0 Longest 2");
});
