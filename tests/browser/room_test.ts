// A match in a room, from its lobby to the rematch.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { browserTest, phone, setVisible, until } from "./harness/mod.ts";
import { Party } from "./harness/party.ts";
import { pick, visit } from "./harness/places.ts";
import type { Stage } from "./harness/stage.ts";

const named = (name: string, more = {}) => ({ settings: { name, ...more } });
const hashOf = ({ page }: Stage) =>
  page.evaluate(() => document.querySelector("snake-app").game.hash());

/** The swipe that turns a snake toward the middle of its board, and the heading that it gives. */
async function inward(play: Stage, player: number) {
  const { width, height, snakes: { [player]: { heading, cells: [[row, column]] } } } = await play
    .snapshot();
  const way = "LR".includes(heading)
    ? row < height / 2 ? "D" : "U"
    : column < width / 2
    ? "R"
    : "L";
  // A room's board is wide, so an upright phone shows it a quarter turn clockwise.
  const isTurned = play.middle.y > play.middle.x;
  return { way, swipe: isTurned ? { U: "R", R: "D", D: "L", L: "U" }[way] : way };
}

browserTest(
  "three phones play a match by touch, one reloading, and all keep it",
  async (fixture) => {
    const party = new Party(fixture);
    const ann = await party.arrive(named("Ann"));
    const bo = await party.arrive({ ...named("<b>Bo</b>"), device: phone(844, 390, 1) });
    const cy = await party.arrive(named("Cy 🐍"));
    await pick(ann, "Rounds", "One round");
    await party.settle();
    assertMatch(await bo.text(".party"), /Ann .*<b>Bo<\/b> You Cy 🐍/);
    assertMatch(await cy.text(".page"), /One round.*Waiting for Ann to start/);
    assertEquals([await cy.button("Start").count(), await cy.phase()], [0, "browsing"]);

    await ann.tap("Start");
    await party.runToPhase("countdown");
    const skins = await cy.page.evaluate(() =>
      document.querySelector(".field snake-board").look.skins
    );
    assertEquals(new Set(skins.map(({ pattern }) => pattern)).size, 3, "all chose the same snake");
    await party.runToPhase("playing");
    const ways = [];
    for (const [player, play] of party.phones.entries()) {
      const { way, swipe } = await inward(play, player);
      // Any part of the screen steers the phone's own snake.
      await play.swipe(swipe, { from: { x: 100 + player * 80, y: 100 + player * 120 } });
      ways.push(way);
    }
    await party.run(200);

    await bo.reload();
    await party.seated(bo);
    assertEquals(await bo.phase(), "playing");
    await party.run(200);
    const { way, swipe } = await inward(bo, 1);
    await bo.swipe(swipe);
    ways[1] += way;

    await party.runUntil("dialog.result");
    for (const play of party.phones) {
      assertEquals(await play.phase(), "ended");
      assertEquals(await hashOf(play), party.game.hash());
      assertEquals(await Promise.all(ways.map((_, player) => play.commands(player))), ways);
    }
    const { winner } = party.game;
    assertEquals(await party.phones[winner].text(".result h2"), "You win");
    const victory = `${["Ann", "<b>Bo</b>", "Cy 🐍"][winner]} wins`;
    assertEquals(await party.phones[(winner + 1) % 3].text(".result h2"), victory);

    // A guest's rematch moves nobody. The first player's fetches back whoever is watching the replay.
    await bo.tap("Replay");
    assertMatch(await bo.text(".cast"), /^Ann Ate \d+ <b>Bo<\/b> Ate \d+ Cy 🐍 Ate \d+$/);
    await cy.tap("Rematch");
    await party.run(100);
    assertMatch(await ann.text(".result"), /Cy 🐍 is ready/);
    assertEquals(await bo.screen(), "replay");
    await ann.tap("Rematch");
    await party.runToPhase("countdown");
    for (const play of party.phones) {
      await play.go("");
      await visit(play, "replays");
      assertMatch(
        await play.text(".entry"),
        RegExp(`${victory} Together · Ann · <b>Bo</b> · Cy 🐍`),
      );
    }
  },
);

browserTest("a latecomer watches, and plays in the next match", async (fixture) => {
  const party = new Party(fixture);
  const ann = await party.arrive(named("Ann"));
  await pick(ann, "Rounds", "One round");
  await ann.tap("Start");
  await party.runToPhase("playing");

  const late = await party.arrive(named("Late"));
  assertMatch(await late.text(".prompt"), /You are watching/);
  await late.swipe("UR");
  await party.runUntil("dialog.result");
  assertEquals([await late.commands(0), await hashOf(late)], ["", party.game.hash()]);

  await late.tap("Join in");
  await ann.tap("Rematch");
  await party.runToPhase("countdown");
  assertMatch(await late.text(".near .seat"), /You/);
  assertMatch(await ann.text(".others"), /Late/);
});

browserTest(
  "a turn shows on the next frame, before the server has heard of it",
  async (fixture) => {
    const party = new Party(fixture);
    const play = await party.arrive({ ...named("Ann", { pad: "right" }), mocks: [mockGamepads] });
    await play.tap("Start");
    await party.runToPhase("playing");
    await party.run(100);
    const picture = () =>
      play.page.evaluate(async () => {
        await stage.frame(0);
        return document.querySelector(".field canvas").toDataURL();
      });
    // A head eases round a little on every frame, even one that takes no time.
    await play.page.evaluate(async () => {
      for (let frame = 0; frame < 60; frame++) await stage.frame(0);
    });
    const before = await picture();
    assert(await picture() === before, "with no turn, and no time, nothing changes");

    await play.page.evaluate(() => WebSocket.prototype.send = () => {});
    const { way, swipe } = await inward(play, 0);
    await play.swipe(swipe);
    assertEquals(await play.commands(), way);
    assert(await picture() !== before);

    const pads = gamepadsOf(play);
    await pads.plug(0);
    await pads.push(0, "Faster");
    await play.press("q");
    await play.tap("You: slower");
    await play.tap({ U: "Right", R: "Down", D: "Left", L: "Up" }[swipe]);
    assertMatch(await play.commands(), /^[URDL]\+--[URDL]$/);
  },
);

browserTest("Back asks first, and who is away or cut off is told", async (fixture) => {
  fixture.allowErrors(/WebSocket/);
  const party = new Party(fixture);
  const ann = await party.arrive(named("Ann"));
  const bo = await party.arrive(named("Bo"));
  await ann.tap("Start");
  await party.runToPhase("playing");

  await setVisible(bo.page, false);
  await party.settle();
  assertEquals(await ann.text(".prompt"), "Bo is away. A rival steers.");
  await setVisible(bo.page, true);

  const { rooms } = fixture.site;
  fixture.site.rooms = undefined;
  rooms.drop();
  await bo.page.getByText("Reconnecting").waitFor();
  fixture.site.rooms = rooms;
  for (const { page } of party.phones) await page.locator(".room:not(.adrift)").waitFor();
  await party.settle();
  assertEquals([await ann.text(".prompt"), await bo.phase()], ["", "playing"]);

  await bo.travel();
  await until(() => bo.page.url().endsWith(party.code));
  assertMatch(await bo.text(".prompt"), /Tap again to leave/);
  await bo.swipe("U");
  await bo.travel();
  assertEquals(await bo.phase(), "playing");
  await bo.travel();
  assertEquals([await bo.screen(), await bo.phase()], ["home", "browsing"]);
  await ann.page.getByText("Bo is away").waitFor();
});
