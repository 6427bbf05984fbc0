// The main paths through the app. Each begins by opening an address, and they share a profile.
import { setTargets } from "../../core/bots/targets.ts";
import { LEVELS } from "../../core/levels/mod.ts";
import { fromLink } from "../../core/share/mod.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { forage } from "../browser/harness/foraging.ts";
import { solve } from "../browser/harness/levels.ts";
import { type Fixture, until, waitUntilStored } from "../browser/harness/mod.ts";
import { Party } from "../browser/harness/party.ts";
import { pick } from "../browser/harness/places.ts";
import { ARROWS } from "../browser/harness/stage.ts";
import type { Visitor } from "./visitor.ts";

const hashOf = ({ page }) => page.evaluate(() => document.querySelector("snake-app").game.hash());

async function linkOnScreen(play: Visitor): Promise<string> {
  return (await play.find("textarea[readonly]", "value")).match(/http\S+/)[0];
}

export const PATHS: Record<string, (play: Visitor, fixture: Fixture) => Promise<void>> = {
  async "Home, its pages and Back"(play) {
    await play.goHome();
    await play.look("home");
    for (const page of ["Journey", "Classic", "Duel", "Looks", "Settings"]) {
      await play.tap(RegExp(`^${page}`));
      assertEquals(await play.screen(), page.toLowerCase());
      await play.look(page.toLowerCase());
      await play.travel();
      assertEquals(await play.screen(), "home");
    }
  },

  async "a Journey level, to its stars"(play) {
    await play.go(`?level=${LEVELS[0].id}`);
    await play.look("level");
    await solve(play, LEVELS[0], (way) => play.swipe(way));
    assertEquals((await play.snapshot()).stars, 3);
    await play.look("level won");
    await play.goHome();
    assertMatch(await play.text("[data-game=journey]"), /Stars 3/);
  },

  async "Classic, over a reload, to its result and its link"(play) {
    await play.goHome();
    await play.tap(/^Classic/, "Play");
    await play.swipe("D");
    await play.moves();
    await play.press("ArrowRight");
    assertEquals(await play.commands(), "DR");
    await forage(play, 3);
    const position = await play.snapshot();
    await play.reload();
    assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);
    await play.look("classic resumed");
    await play.tap("Resume");
    await forage(play, 4);
    assertMatch(await play.result(), /New best/);
    await play.look("classic ended");

    const hash = await hashOf(play);
    await play.tap("Share");
    const link = await linkOnScreen(play);
    await play.look("share");
    assertEquals((await fromLink(link)).hash(), hash, "Deno plays the link to the same end");
    await play.go(link);
    await play.runUntil(".verdict:not(:empty)");
    assertEquals(await hashOf(play), hash);
    await play.look("replay");
  },

  async "Chase"(play) {
    await play.go("?mode=chase&seed=1");
    await forage(play, 1);
    await play.look("chase");
    await play.result();
    await play.look("chase ended");
  },

  async "a Duel of four"(play) {
    await play.go("?mode=duel&players=4&rival=easy&seed=1");
    await play.look("four ready");
    await forage(play, 0);
    await play.moves(3);
    await play.look("four");
    await play.runUntil(".hurry, dialog.result");
    if (await play.phase() !== "ended") await play.tap("Hurry");
    assertMatch(await play.result(), /1st.*4th/);
    assert(await play.commands(3), "the rivals steered");
    await play.look("four ended");
  },

  async "the Daily, with its targets"(play) {
    await play.go("?mode=daily");
    const targets = setTargets(await play.setup());
    await until(async () => /bronze/.test(await play.text(".next-medal")));
    await play.look("daily");
    await play.goHome();
    await play.tap(/Daily Today/);
    const shown = (await play.text(".today .medals")).match(/\d+/g).map(Number);
    assertEquals(shown, targets, "every engine sets the same targets");
    await play.look("daily sheet");
  },

  async "drawing a level, and opening its link"(play) {
    const cell = (row, column) => ({ x: (column + 0.5) / 9, y: (row + 0.5) / 12 });
    await play.goHome();
    await play.tap(/^Create/, "New level");
    await play.draw("[role=application]", cell(0, 0), cell(0, 8));
    await play.look("editor");
    await play.tap("Try");
    assertEquals((await play.snapshot()).blocks.length, 9);
    await play.swipe("U");
    assertMatch(await play.result(), /^Your level works/);
    await play.tap("Share level");
    const link = await linkOnScreen(play);
    await play.look("level link");
    await play.go(link);
    assertMatch(await play.text(".body"), /Mark to beat/);
    await play.look("level received");
    await play.tap("Play");
    assertEquals((await play.snapshot()).blocks.length, 9);
  },

  async "a room, with a phone in Chromium"(play, fixture) {
    const party = new Party(fixture);
    const host = await party.arrive();
    await pick(host, "Rounds", "One round");
    await play.go(`?room=${party.code}`);
    await play.find(".party");
    party.phones.push(play);
    await party.settle();
    await play.look("lobby");
    await host.tap("Start");
    await party.runToPhase("playing");
    for (const way of ["U", "L"]) await play.press(ARROWS[way]);
    await party.run(300);
    await play.look("room");
    await party.runUntil("dialog.result");
    assert(await host.commands(1), "the other phone saw the turn");
    assertEquals([await hashOf(play), await hashOf(host)], Array(2).fill(party.game.hash()));
    await play.look("room ended");
    await host.page.close();
  },

  async "sideways, in the dark"(play) {
    await play.resize(844, 390);
    await play.goHome();
    await play.tap(/^Settings/, "Dark", "Back");
    await play.look("home sideways");
    await play.tap(/^Journey/);
    await play.look("journey sideways");
    await play.go("?mode=classic&seed=1&twists=night,portals");
    await forage(play, 1);
    await play.look("night sideways");
    await play.resize(390, 844);
  },

  // This stops the server, so it comes last.
  async "offline"(play, { site }) {
    await play.goHome();
    await waitUntilStored(play.page);
    await site.stop();
    await play.goHome();
    await until(async () => /Ready offline/.test(await play.text("snake-app")));
    await play.tap(/^Create/, "New level");
    await play.go("?mode=duel&rival=normal&seed=1&twists=mines");
    await forage(play, 0);
    await play.result();
    assert(await play.commands(1), "the rival steered");
    await play.look("offline");
  },
};
