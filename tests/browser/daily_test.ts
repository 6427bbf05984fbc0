import { createEngine } from "../../core/game/create.ts";
import { boardOf } from "../../core/game/daily_board.ts";
import { challengeOn } from "../../core/game/daily_version.ts";
import { makeLink } from "../../web/data/share/link.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { fixture as readFixture } from "../web/data/support.ts";
import { calendar } from "./harness/calendar.ts";
import { choose, entries, holding, secondTab, see, texts, visit } from "./harness/keeping.ts";
import { followModel } from "./harness/foraging.ts";
import { browserTest, phone, setVisible } from "./harness/mod.ts";
import { openPasting } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const KEPT = JSON.parse(readFixture("daily_data_v2.json"));

/** Runs in the page: a share sheet that takes files, and notes what it was given. */
function shareSheet() {
  navigator.canShare = () => true;
  navigator.share = async ({ text, files: [file] = [] }) => {
    const { width } = file ? await createImageBitmap(file) : {};
    globalThis.shared = { text, file: file && [file.name, file.type, width] };
  };
}

/** Low targets that an earlier model set, which also spares the test the model's games. */
const targetsFor = (...contests) =>
  Object.fromEntries(
    contests.map((name) => [`snake:targets:daily ${name}`, '{"version":1,"data":[2,4,6]}']),
  );

function openAt(
  fixture,
  time,
  address = "",
  { stored = {}, mocks = [], zone = { timezoneId: "UTC" } } = {},
) {
  return Stage.open(fixture, address, {
    device: { ...phone(390, 844, 1), locale: "en-US", ...zone },
    mocks: [`() => (${calendar})("${time}")`, holding(stored), ...mocks],
  });
}

const setClock = ({ page }, time) => page.evaluate((time) => globalThis.name = time, time);

async function assertPlays(play, date, version = challengeOn(date).version) {
  assertEquals(await play.setup(), boardOf({ date, version }));
}

/** These days have walls to run into. */
async function finishOn(play, score) {
  await followModel(play, score);
  const words = await play.result();
  assertEquals((await play.snapshot()).snakes[0].score, score);
  return words;
}

browserTest("the Daily follows the local date, past midnight and abroad", async (fixture) => {
  const stored = targetsFor(
    "2026-12-24",
    "2026-12-25",
    "2026-12-26 v2",
    "2026-12-27 v2",
    "2026-12-28 v2",
    "2026-12-30 v2",
  );
  const play = await openAt(fixture, "2026-12-26T07:00Z", "", { stored, zone: {} });
  const cdp = await play.page.context().newCDPSession(play.page);
  const flyTo = (timezoneId) => cdp.send("Emulation.setTimezoneOverride", { timezoneId });
  const isMarked = async () => {
    await visit(play, "home");
    return /New$/.test(await play.text("button[data-game=daily]"));
  };

  await flyTo("America/Los_Angeles");
  await play.go("?mode=daily");
  await assertPlays(play, "2026-12-25", 1);
  await play.swipe("D");
  await play.moves(2);
  // A game that runs past midnight counts for the day on which it began, even after a reload.
  await setClock(play, "2026-12-26T08:01Z");
  await play.reload();
  assertEquals([await play.phase(), await play.head()], ["paused", [2, 0]]);
  await choose(play, "Resume");
  await play.page.evaluate(() => {
    // The edges join, so the snake wanders until it is long enough to bite itself.
    const { game } = document.querySelector("snake-app");
    for (let move = 0; game.status === "playing"; move++) {
      game.steer(0, "RDLU"[(Math.imul(move, move * 2654435761) >>> 20) % 4]);
      game.step();
    }
  });
  assertMatch(await play.result(), /Attempt 1/);

  await choose(play, "See today’s board");
  await see(play, "Saturday, Dec 26");
  assertEquals(await play.text(".figures"), "Today’s best – Attempts 0 Streak 1 Longest 1");
  await see(play, "Play today for 2 days in a row.");
  assertEquals(await isMarked(), true);
  await choose(play, "Play");
  await assertPlays(play, "2026-12-26", 2);
  assertMatch(await finishOn(play, 1), /1 short of bronze · Attempt 1 · 2 days in a row/);
  assertEquals(await isMarked(), false);

  await visit(play, "daily");
  assertMatch(await play.text(".ahead"), /^Tomorrow Mines, .* 3 days in a row/);
  await setVisible(play.page, false);
  await setClock(play, "2026-12-26T12:00Z");
  await flyTo("Pacific/Auckland");
  await setVisible(play.page, true);
  await see(play, "Sunday, Dec 27");
  assertMatch(await play.text(".figures"), /Streak 2/);

  // This page was drawn yesterday.
  await setClock(play, "2026-12-27T12:00Z");
  await choose(play, "Play");
  await assertPlays(play, "2026-12-28");
  await visit(play, "daily");
  assertEquals(await play.text(".figures"), "Today’s best – Attempts 0 Streak 0 Longest 2");
});

browserTest("offline, play starts before the model has set the targets", async (fixture) => {
  const play = await Stage.openStored(fixture);
  await play.page.evaluate(`(${calendar})("2027-01-19T12:00"); stage.heldQuestions = []`);
  await fixture.site.stop();
  await visit(play, "daily");
  assertEquals(await texts(play, ".today .medal"), ["…", "…", "…"]);
  // The worker has still to load, so it is the stored copy that answers.
  await choose(play, "Play");
  await followModel(play, 1);
  await play.page.evaluate(() => {
    const held = stage.heldQuestions;
    stage.heldQuestions = undefined;
    for (const ask of held) ask();
  });
  const { targets } = readFixture("dailies_v2.jsonl").trim().split("\n")
    .map((line) => JSON.parse(line)).find(({ date }) => date === "2027-01-19");
  assertEquals(await play.text(".next-medal"), `${targets[0]} ${targets[0] - 1} to bronze`);
  assertEquals(await entries(play, "targets"), [targets]);
});

browserTest(
  "a medal is won and shared, and a friend's race counts on that day only",
  async (fixture) => {
    const [today, stored] = ["2027-01-19T12:00Z", targetsFor("2027-01-19 v2", "2027-01-20 v2")];
    const play = await openAt(fixture, today, "?mode=daily", { stored, mocks: [shareSheet] });
    assertEquals(await play.text(".next-medal"), "2 2 to bronze");
    await followModel(play, 2);
    assertEquals(await play.text(".next-medal"), "4 2 to silver");
    assertMatch(await finishOn(play, 4), /^Silver medal!.* 2 short of gold · Attempt 1 /);
    assertEquals(await texts(play, ".just-won .medal"), ["4"]);

    const tab = await secondTab(fixture, play, "?mode=daily");
    assertMatch(await finishOn(tab, 5), /^New best!.* Attempt 2 /);
    await tab.tap("Share");
    await tab.tap("Send picture");
    const { text, file } =
      await (await tab.page.waitForFunction(() => globalThis.shared, null, { polling: 20 }))
        .jsonValue();
    const [line, row, link] = text.split("\n");
    assertEquals([line, row], [
      "🐍 Snake daily 2027-01-19: 5 points, 2 attempts",
      "🟩🟩🥉🟩🟩🥈🟩🐍⬜ 1 to gold",
    ]);
    assertEquals(file, ["snake-2027-01-19.png", "image/png", 1080]);

    const friend = await openAt(fixture, today, link, { stored });
    await assertPlays(friend, "2027-01-19");
    await see(friend, "Daily, Jan 19: beat your friend’s 5");
    await followModel(friend, 1);
    await friend.reload();
    assertEquals(await friend.phase(), "paused");
    await choose(friend, "Resume");
    await friend.runToPhase("playing");
    assertMatch(await finishOn(friend, 6), /^Gold medal! You win, 6–5.* Attempt 1 /);
    await choose(friend, "Medals");
    assertEquals(await friend.text(".figures"), "Today’s best 6 Attempts 1 Streak 1 Longest 1");

    await setClock(friend, "2027-01-20T12:00Z");
    await (await openPasting(friend))(text);
    await see(friend, "This is the Daily of Jan 19, not today’s, so it is practice.");
    assertMatch(await finishOn(friend, 7), /^You win, 7–5.* Practice Play again/);
    await choose(friend, "Play again");
    await assertPlays(friend, "2027-01-19");
    assertEquals((await entries(friend, "best")).map(({ score }) => score), [6]);
    assertEquals(await entries(friend, "attempts"), [1]);
  },
);

browserTest("a link cannot pass off another board, and version 1 stays apart", async (fixture) => {
  const { date, storage, links } = KEPT;
  const play = await openAt(fixture, `${date}T12:00Z`, links.second, { stored: storage });
  await assertPlays(play, date, 2);

  const slower = createEngine({ ...boardOf({ date, version: 2 }), speed: "slow" }).record();
  for (const link of [await makeLink(slower, links.second), links.first.replace("v=1", "v=2")]) {
    await play.go("./");
    await play.go(link);
    await see(play, /not the Daily that it names/);
    assertEquals(await play.screen(), "replay");
  }
  for (const [query, words] of [["date=2027-02-30", /2027-02-30/], [`date=${date}&v=3`, /newer/]]) {
    await play.go(`?mode=daily&${query}`);
    await see(play, words);
  }

  // Release 1.0 links to a replay, and names no date.
  await (await openPasting(play))(links.first.replace(/^[^#]*/, "https://snake.test/"));
  await choose(play, "Race this");
  await assertPlays(play, date, 1);
  assertMatch(await play.text(".next-medal"), /Old version/);

  await visit(play, "daily");
  assertEquals(await play.text(".figures"), "Today’s best 9 Attempts 2 Streak 3 Longest 3");
  assertEquals(await texts(play, "td.played"), ["1 played", "2 Bronze"]);
  await choose(play, "Earlier month");
  assertEquals(await play.text("#month"), "December 2026");
  assertEquals(await texts(play, "td.played"), ["31 Silver"]);
});

browserTest(
  "with no share sheet and no clipboard, the result can still be copied",
  async (fixture) => {
    const plainHttp = () => {
      delete Navigator.prototype.clipboard;
      delete Navigator.prototype.share;
      addEventListener("copy", () => globalThis.copied = String(getSelection()));
    };
    const play = await openAt(fixture, `${KEPT.date}T12:00Z`, "", {
      stored: KEPT.storage,
      mocks: [plainHttp],
    });
    await visit(play, "daily");
    await play.tap("Share");
    await play.tap("Copy result");
    await see(play, "Copied.");
    assertEquals(await texts(play, "snake-share-box button"), ["Copy result"]);
    assert((await play.page.evaluate(() => globalThis.copied)).includes("?mode=daily&date="));
  },
);
