/**
 * The way through every screen and state. Each leg opens one page, and calls `stop` wherever there
 * is something new to look at. A new screen or state needs only a stop here.
 */
import { type Fixture, setVisible } from "../harness/mod.ts";
import { Party, watchSocket } from "../harness/party.ts";
import { LEVELS } from "../../../core/levels/mod.ts";
import { fixture } from "../../web/data/support.ts";
import { eat, golden, holding, holdingStars, PLAYED } from "../harness/keeping.ts";
import { solve } from "../harness/levels.ts";
import { choose, openPasting, pick, startGame, visit } from "../harness/places.ts";
import { ARROWS, type Stage } from "../harness/stage.ts";

export interface Guide {
  /** For devices that take part and are not looked at. */
  readonly fixture: Fixture;
  open(address?: string, options?: { settings?; mocks?; hasMouse?: boolean }): Promise<Stage>;
  /** A game's stop is named "game, state". The state says what is asked of its board. */
  stop(name: string): Promise<void>;
  /** Turns the screen to the other way up for as long as `act` takes. */
  turned(act: () => Promise<void>): Promise<void>;
}

/** Takes a game that is ready through its phases. Each game stops at those in `phases`. */
async function playThrough(
  play: Stage,
  { stop }: Guide,
  game: string,
  phases = /./,
  firstKey = "ArrowDown",
) {
  const reach = async (phase: string) => {
    await play.runToPhase(phase);
    if (phases.test(phase)) await stop(`${game}, ${phase}`);
  };
  await play.page.locator(".table").waitFor();
  if (await play.phase() === "ready") {
    await reach("ready");
    await play.press(firstKey);
  }
  await reach("playing");
  await play.press("p");
  await reach("paused");
  await choose(play, "Resume");
  if (await play.phase() === "countdown") await reach("countdown");
  await play.runToPhase("playing");
}

/** Lets the snake run on to its end, without drawing the way there. */
async function finish(play: Stage) {
  await play.page.evaluate(() => {
    const { game } = document.querySelector("snake-app");
    while (game.status === "playing" && game.instants < 5000) game.step();
  });
  await play.press("ArrowDown");
  await play.result();
}

async function follow(play: Stage, link: string) {
  await (await openPasting(play))(`https://snake.test/${link}`);
  await play.page.locator(".field").waitFor();
}

const dismiss = (play: Stage) => choose(play, "Dismiss");

export const LEGS: Record<string, (guide: Guide) => Promise<void>> = {
  async "a new player's screens"({ open, stop }) {
    const play = await open();
    await stop("Home");
    for (const place of ["chase", "duel", "daily", "looks", "scores", "replays", "classic"]) {
      await visit(play, place);
      if (place === "classic") await pick(play, /Twists/, /Maze/);
      await stop(`${place}, new`);
    }
    await choose(play, /^Own board/, "Play");
    await play.page.locator("[aria-invalid=true]").waitFor();
    await stop("Own board, refused");
    await (await openPasting(play))("no link");
    await play.page.locator("[aria-invalid=true]").waitFor();
    await stop("a link, refused");
  },

  async "an old hand's screens"(guide) {
    const { open, stop } = guide;
    const play = await open("?mode=snap", {
      mocks: [holding({ ...PLAYED, "snake:recent:x": "{" })],
    });
    await stop("a resumed race, with notices");
    await visit(play, "home");
    await stop("Home, with notices");
    await dismiss(play);
    await visit(play, "settings");
    await stop("Settings, with notices");
    await dismiss(play);
    for (const place of ["home", "scores", "replays", "unfinished"]) {
      await visit(play, place);
      await stop(`${place}, filled`);
    }
    await choose(play, /^Discard/);
    await stop("unfinished, discarded");
    await follow(play, golden("duel, every twist").link);
    await play.page.getByRole("slider").press("End");
    await stop("a Duel's replay, at its end");
    await follow(play, golden("classic").link);
    await stop("a replay");
    await choose(play, "Share");
    await play.page.getByRole("textbox").waitFor();
    await stop("Share");
    await choose(play, "Back", /^Race/);
    await playThrough(play, guide, "a race", /ready|playing/);
    await play.page.evaluate(() => dispatchEvent(new Event("beforeinstallprompt")));
    await finish(play);
    await play.button("Install").waitFor();
    await stop("a race, ended with an offer");
  },

  async "Classic and its kin"(guide) {
    const { open, stop, turned } = guide;
    const play = await open("?mode=classic");
    await playThrough(play, guide, "Classic");
    await eat(play, 2);
    await turned(() => stop("Classic, turned in mid-game"));
    await choose(play, "Start over");
    await stop("Classic, with Undo");
    await play.press("ArrowDown", "p");
    await stop("Classic, paused with Undo");
    await choose(play, "Resume");
    await play.runToPhase("playing");
    await eat(play, 3);
    await finish(play);
    await stop("Classic, a new best");
    await visit(play, "home");
    await choose(play, "Watch");
    await playThrough(play, guide, "Watch");
    await follow(play, "?width=3&height=2&speed=step");
    await playThrough(play, guide, "3 × 2 at Step", /ready|playing/);
  },

  async "the Daily"(guide) {
    const { open, stop } = guide;
    const { storage, links } = JSON.parse(fixture("daily_data_v2.json"));
    const easy = { "snake:targets:daily 2027-01-19 v2": '{"version":1,"data":[1,25,142]}' };
    const play = await open("?mode=daily", { mocks: [holding({ ...storage, ...easy })] });
    await playThrough(play, guide, "the Daily", /ready|playing/);
    await eat(play, 1);
    await finish(play);
    await stop("the Daily, ended");
    await choose(play, "Medals");
    await stop("daily, played");
    await choose(play, "Share");
    await play.page.getByRole("textbox").waitFor();
    await stop("the Daily's Share");
    await follow(play, links.second);
    await playThrough(play, guide, "the Daily as practice", /ready|playing/);
  },

  async "Chase and Duel"(guide) {
    const { open, stop } = guide;
    const play = await open("?mode=chase");
    await playThrough(play, guide, "Chase");
    await finish(play);
    await stop("Chase, ended");
    await visit(play, "chase");
    await pick(play, /Look/, /Original/);
    await choose(play, "Play");
    await playThrough(play, guide, "Original Chase");
    await finish(play);
    await follow(play, "?mode=duel&players=1&seed=1");
    await playThrough(play, guide, "Duel alone", /ready|paused/);
    await play.moves(2);
    await follow(play, "?mode=duel&rival=normal&seed=269&twists=portals");
    await playThrough(play, guide, "Duel with a notice");
    await finish(play);
    await stop("Duel, ended");
    await follow(play, "?mode=duel&players=2&seed=2");
    await dismiss(play);
    await playThrough(play, guide, "two people");
    await finish(play);
    await stop("two people, ended");
  },

  async "the Journey"(guide) {
    const { open, stop } = guide;
    const play = await open("", { mocks: [holdingStars({ "1-2": 3, "1-3": 3, "1-4": 2 })] });
    for (const place of ["journey", "feats"]) {
      await visit(play, place);
      await stop(`${place}, begun`);
    }
    await startGame(play, "journey");
    await stop("a level, ready");
    await solve(play, LEVELS[0], (way) => play.press(ARROWS[way]));
    await stop("a level, ended with an offer of a look");
    const wordiest = LEVELS.filter(({ speed }) => speed === "step")
      .sort((a, b) => b.hint.length - a.hint.length)[0];
    await follow(play, `?level=${wordiest.id}`);
    await stop("a puzzle, ready");
    await play.press(ARROWS[(await play.snapshot()).snakes[0].heading]);
    await stop("a puzzle, playing");
    await follow(play, "?level=2-10");
    for (let tries = 0; tries < 3; tries++) {
      if (tries > 0) await choose(play, "Try again");
      await play.press(ARROWS[(await play.snapshot()).snakes[0].heading]);
      await finish(play);
    }
    await stop("a monster's level, ended with an offer of help");
  },

  async "three and four snakes"(guide) {
    const { open, stop } = guide;
    const play = await open("?mode=duel&players=4&seed=1");
    await playThrough(play, guide, "four people", /ready|paused/);
    await play.runUntil(".gone");
    await stop("four people, playing");
    await finish(play);
    await stop("four people, ended");
    await choose(play, "Options", "Add a snake", "Add a snake");
    await stop("duel, with four seats");
    await follow(play, "?mode=duel&players=4&rival=easy&seed=1");
    await playThrough(play, guide, "three rivals", /ready/);
    await play.runUntil(".hurry");
    await stop("three rivals, playing");
  },

  async "the pad"(guide) {
    const play = await guide.open("?mode=classic&speed=step", { settings: { pad: "left" } });
    await playThrough(play, guide, "Step with the left pad", /ready|playing/);
    await follow(play, "?level=1-6");
    await dismiss(play);
    await playThrough(play, guide, "a puzzle with the left pad", /ready|playing/, "ArrowUp");
    await startGame(play, "duel");
    await playThrough(play, guide, "Duel with the left pad", /ready/);
    await follow(play, "?mode=duel&players=4&rival=easy&seed=1");
    await playThrough(play, guide, "three rivals with the left pad", /ready/);
    await visit(play, "settings");
    await pick(play, /pad/, /Right/);
    await startGame(play, "chase");
    await playThrough(play, guide, "Chase with the right pad", /ready|countdown/);
    await visit(play, "chase");
    await pick(play, /Look/, /Original/);
    await choose(play, "Play");
    await playThrough(play, guide, "Original Chase with the right pad", /ready/);
  },

  async "levels of one's own"({ open, stop }) {
    const play = await open();
    await visit(play, "create");
    await stop("the shelf, empty");
    await choose(play, "New level", "More");
    await stop("the tools");
    await choose(play, "Portal");
    await play.page.getByRole("application").press("Space");
    await stop("the editor, with a fault");
    await choose(play, "Undo", "Rules");
    await play.page.getByLabel("Name").fill("A name that is as long as any name can be");
    await play.page.getByRole("switch").uncheck();
    await stop("a level's rules");
    await choose(play, "Done", "Try");
    await play.press("ArrowUp");
    await play.result();
    await stop("a draft, ended with an offer");
    await choose(play, "Share level");
    const link = await play.page.getByRole("textbox").inputValue();
    await stop("a level's link");
    await choose(play, "As text");
    await play.page.getByRole("textbox").fill("...\n.@.\n...");
    await choose(play, "Use this text");
    await stop("a level's text, refused");
    await (await openPasting(play))(link);
    await play.button("Remix").waitFor();
    await stop("a received level");
    await choose(play, "Back", /^Delete/);
    await stop("the shelf, filled");
  },

  async "a room"({ fixture, open, stop }) {
    const party = new Party(fixture);
    await party.arrive({ settings: { name: "مرحبا يا صديقي" } });
    await party.arrive({ settings: { name: "W".repeat(16) } });
    const options = { settings: { pad: "right" }, mocks: [watchSocket] };
    const play = await party.admit(await open(`?room=${party.code}`, options));
    await stop("a guest's lobby");
    for (const other of party.phones.slice(0, 2)) await setVisible(other.page, false);
    await party.settle();
    await choose(play, "Add a rival");
    await pick(play, "Rounds", "One round");
    await party.settle();
    await stop("the first player's lobby");
    await choose(play, "Start");
    await party.runToPhase("countdown");
    await stop("a room with a pad, countdown");
    await play.press("p");
    await stop("a room with a pad, leaving");
    for (const other of party.phones.splice(0, 2)) await choose(other, "Leave", "Leave now");
    await party.runUntil("dialog.result");
    await stop("a room, ended with notices");
  },

  async "a keyboard"({ open, stop }) {
    await open("?mode=duel&players=2&seed=2", { hasMouse: true });
    await stop("two people at a keyboard, ready");
    await open("?mode=duel&players=4&seed=2", { hasMouse: true });
    await stop("four people at a keyboard, ready");
  },
};
