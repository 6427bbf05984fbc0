import { LEVELS } from "../../core/levels/mod.ts";
import { assert, assertEquals, assertMatch, assertNotEquals } from "../assert.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { entries, holding, holdingStars, PLAYED, see, texts } from "./harness/keeping.ts";
import { solve } from "./harness/levels.ts";
import { browserTest, goOffline, phone, toward } from "./harness/mod.ts";
import { choose, startGame, visit } from "./harness/places.ts";
import { ARROWS, Stage } from "./harness/stage.ts";

const device = phone(320, 568, 1);

function flick(play: Stage, direction: string): Promise<void> {
  return play.touch(async (screen) => {
    await screen.down(play.middle, 0);
    await screen.move(toward(play.middle, direction, 50), 0, 1);
    await screen.up(0);
  });
}

async function goAhead(play: Stage): Promise<void> {
  await play.press(ARROWS[(await play.snapshot()).snakes[0].heading]);
}

const lookOf = ({ page }: Stage) =>
  page.locator(".field snake-board").evaluate((
    { look },
  ) => [look.ground[0], look.food.parts[0][0]]);

browserTest("the first world is played by touch, offline, and unlocks a look", async (fixture) => {
  const play = await Stage.openStored(fixture, "", device);
  await goOffline(play.page, fixture.site);
  await play.go("");
  await play.tap("Play");
  await play.settle();
  const [meadow, apple] = await lookOf(play);

  const results = [];
  for (const level of LEVELS.filter(({ world }) => world === 1)) {
    assertEquals([await play.text("h1"), await play.phase()], [
      `${level.id} ${level.name}`,
      "ready",
    ]);
    results.push(await solve(play, level, (way) => flick(play, way)));
    assertEquals((await play.snapshot()).stars, 3, level.id);
    if (results.length === 3) await play.tap("Wear it");
    await play.tap("Next");
  }
  assertEquals(results.length, 10);
  assertMatch(results[2], /Seaside is open.*New food! Cherries/);
  assertEquals(results.filter((words) => words.includes("Cherries")).length, 1);
  assertMatch(await play.text("h1"), /^2-1 /);
  const [beach, cherries] = await lookOf(play);
  assertNotEquals(beach, meadow);
  assertNotEquals(cherries, apple);

  await play.go("");
  assertMatch(await play.text("[data-game=journey]"), /Stars 30/);
  assertEquals(await entries(play, "best"), []);
  await visit(play, "looks");
  assert(await play.page.getByRole("radio", { name: "Cherries" }).isChecked());
  assert(await play.page.getByRole("radio", { name: "Bumblebee" }).isEnabled());
  assert(await play.page.getByRole("radio", { name: "Snow 45 stars" }).isDisabled());
  await play.page.locator("label", { hasText: "Snow" }).tap({ force: true });
  await see(play, "15 more stars unlock Snow.");
  await visit(play, "replays");
  assert((await texts(play, ".entry > span")).includes(`1-1 ${LEVELS[0].name} Journey`));
});

browserTest("a link opens a locked level, and three setbacks bring help", async (fixture) => {
  const play = await Stage.open(fixture, "?level=7-1", { device });
  await see(play, /there is no level “7-1”. The Journey runs from 1-1 to 6-10/);
  await play.go("?level=2-10&speed=fast");
  for (let tries = 1; tries <= 3; tries++) {
    await goAhead(play);
    assertEquals(await play.phase(), "playing", "there is no countdown");
    assertEquals(/Watch a solution/.test(await play.result()), tries === 3);
    if (tries < 3) await play.tap("Try again");
  }
  await play.go("?level=2-10&speed=fast");
  await goAhead(play);
  await play.result();
  await choose(play, "Watch a solution");
  assertMatch(await play.text(".replay header"), /^0\/\d+ Eat .*A solution 2-10 /);
  await play.page.getByRole("slider").press("End");
  assertMatch(await play.text(".verdict"), /^Won in/);
  await choose(play, /^Close/, "Play slower");
  assertEquals([(await play.setup()).speed, await entries(play, "stars")], ["normal", []]);
});

browserTest("a snake at a wall is told to turn, and a shut burrow what it needs", async (f) => {
  const play = await Stage.open(f, "?level=1-1", { device });
  for (const way of "URDRUR") {
    await play.swipe(way);
    await play.moves(1);
    await play.runUntil(".prompt .hint");
    assertEquals(await play.text(".prompt"), "Swipe to turn");
  }
  // Down beside the last of the trail, and in from the side.
  for (const [way, moves] of [["D", 1], ["L", 1], ["D", 15], ["R", 1]]) {
    await play.swipe(way);
    await play.moves(moves);
  }
  assertEquals(await play.text(".prompt"), "Eat 4 more to open the burrow");
});

browserTest("a puzzle is undone by button, key and gamepad, and outlasts a reload", async (f) => {
  const play = await Stage.open(f, "?level=2-10&speed=step", { device, mocks: [mockGamepads] });
  const { plug, push } = gamepadsOf(play);
  await plug(0);
  const positions = [];
  while (await play.phase() !== "ended") {
    positions.push(await play.snapshot());
    await goAhead(play);
  }
  await play.result();
  await play.tap("Undo");
  assertEquals([await play.phase(), await play.snapshot()], ["playing", positions.at(-1)]);
  await play.press("KeyZ");
  assertEquals(await play.snapshot(), positions.at(-2));
  await goAhead(play);
  await push(0, "X");
  assertEquals(await play.snapshot(), positions.at(-2));
  await goAhead(play);
  await play.tap("Undo");
  await play.reload();
  assertEquals([await play.phase(), await play.snapshot()], ["paused", positions.at(-2)]);
  await startGame(play);
  assertEquals(await play.snapshot(), positions.at(-2));
});

browserTest("the map opens where the player is, and a level leads back to it", async (fixture) => {
  const won = Object.fromEntries(LEVELS.slice(0, 14).map(({ id }) => [id, 1]));
  const play = await Stage.open(fixture, "", { device, mocks: [holdingStars(won)] });
  await visit(play, "journey");
  await see(play, LEVELS[14].name);
  await see(play, "7 more stars open Winter.");
  const open = play.page.locator("[data-level][aria-disabled=false]");
  assertEquals(await open.count(), 17);
  await play.page.locator("[data-level='2-9']").press("Enter");
  await see(play, "Win 2 more of the levels before Lighthouse to open it.");
  await open.last().press("Enter");
  assertMatch(await play.text("h1"), /^2-7 /);
  await play.travel();
  assertEquals(await play.screen(), "journey");
});

browserTest("someone with the release's data goes on with Classic, and has feats", async (f) => {
  const play = await Stage.open(f, "", { device, mocks: [holding(PLAYED)] });
  await visit(play, "home");
  assertMatch(await play.text(".play"), /Classic/);
  await visit(play, "feats");
  assert(await play.page.locator(".feats .done").count() > 0);
});
