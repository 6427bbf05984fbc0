import { assertEquals, assertMatch } from "../assert.ts";
import { tempFolder } from "../support/programs.ts";
import { fixture as readFixture } from "../web/data/support.ts";
import {
  choose,
  entries,
  finishWith,
  holding,
  see,
  startGame,
  stored,
  texts,
  VERSION_1,
  visit,
} from "./harness/keeping.ts";
import { browserTest, phone } from "./harness/mod.ts";
import { Stage } from "./harness/stage.ts";

async function importText(play, path, text) {
  await Deno.writeTextFile(path, text);
  const [chooser] = await Promise.all([
    play.page.waitForEvent("filechooser"),
    choose(play, "Import"),
  ]);
  await chooser.setFiles(path);
}

browserTest("a backup moves everything to another device; a bad one, nothing", async (fixture) => {
  const old = await Stage.open(fixture, "", { mocks: [holding(VERSION_1)] });
  const position = await old.snapshot();
  await visit(old, "settings");
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    choose(old, "Export"),
  ]);
  assertMatch(download.suggestedFilename(), /^snake-\d{4}-\d\d-\d\d\.json$/);
  const text = await Deno.readTextFile(await download.path());
  const backup = JSON.parse(text);

  const play = await Stage.open(fixture, "?mode=classic", { device: phone(320, 568, 1) });
  await finishWith(play, 8);
  await visit(play, "settings");
  await using folder = await tempFolder();
  const path = `${folder.path}/snake.json`;
  const before = await stored(play);
  const forged = { ...backup, bests: [{ ...backup.recent[0], score: 999 }] };
  for (
    const [file, message] of [
      ["<h1>Hello</h1>", "not a Snake backup"],
      [text.slice(0, 900), "cut off"],
      [JSON.stringify({ ...backup, version: 2 }), "newer version"],
      [text.padEnd(5 * 1024 * 1024 + 1), "over 5 MB"],
      [JSON.stringify(forged), 'entry 1 of "bests" is damaged'],
    ]
  ) {
    await importText(play, path, file);
    await see(play, message);
    assertEquals(await stored(play), before);
  }

  const markup = '</textarea>"><img src="x">';
  backup.settings.ownBoard = { width: markup, height: "2", food: markup };
  await importText(play, path, `\ufeff${JSON.stringify(backup, null, 2).replaceAll("\n", "\r\n")}`);
  await see(play, /6 best scores, 8 replays, 1 unfinished game, 10 settings and totals/);
  assertEquals(await play.page.locator("html").getAttribute("data-theme"), "dark");
  await choose(play, "Back", "Scores");
  assertEquals(await texts(play, ".entry > b"), ["8", "4", "2", "45", "9", "7", "18"]);
  assertMatch(await play.text(".figures"), /^Games 9 Eaten 102/);

  await startGame(play, "own");
  await see(play, /The width must be.*<\/textarea>/);
  assertEquals(await play.page.getByLabel("Food list").inputValue(), markup);
  assertEquals(await play.page.locator("img").count(), 0);
  await visit(play, "unfinished");
  await choose(play, /^Race/);
  assertEquals(await play.snapshot(), position);
});

/** Holds back the pauses that an import takes, until the test calls `letGo`. */
function holdImports() {
  const { postMessage } = MessagePort.prototype;
  const held = [];
  MessagePort.prototype.postMessage = function (message) {
    held.push(() => postMessage.call(this, message));
  };
  globalThis.letGo = () => {
    MessagePort.prototype.postMessage = postMessage;
    for (const post of held) post();
  };
}

browserTest("an import shows progress and can be cancelled; replays can be cleared", async (f) => {
  const play = await Stage.open(f);
  await visit(play, "settings");
  await using folder = await tempFolder();
  const bring = () => importText(play, `${folder.path}/snake.json`, readFixture("backup_v1.json"));
  const before = await stored(play);
  await play.page.evaluate(holdImports);
  await bring();
  await play.page.getByRole("progressbar").waitFor();
  await choose(play, /Cancel/);
  await play.page.evaluate(() => letGo());
  await see(play, /cancelled/);
  assertEquals(await stored(play), before);

  await bring();
  await see(play, /^Imported/);
  const scores = async () => (await entries(play, "best")).map(({ score }) => score).sort();
  const imported = await scores();
  await choose(play, /Clear replays/, /Delete/);
  await see(play, /Deleted 8/);
  const left = [...await entries(play, "best"), ...await entries(play, "kept")];
  assertEquals([left.filter(({ record }) => record), await scores()], [[], imported]);
});
