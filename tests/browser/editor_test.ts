import { Buffer } from "node:buffer";
import { levelOf } from "../../core/blueprint/progress.ts";
import { readLevel } from "../../core/blueprint/read.ts";
import { createLevel } from "../../core/levels/mod.ts";
import { makeLevelLink } from "../../web/data/share/level_link.ts";
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { fixtureLines } from "../core/support/fixtures.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { choose, entries, secondTab, see, texts, visit } from "./harness/keeping.ts";
import { browserTest, desktop, goOffline, until } from "./harness/mod.ts";
import { openPasting } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const [COLUMNS, ROWS] = [9, 12];

async function newLevel(play) {
  await visit(play, "create");
  await choose(play, "New level");
  return play;
}

/** The middles of cells of a new level's board. */
async function points({ page }, cells) {
  const { x, y, width, height } = await page.getByRole("application").boundingBox();
  return cells.map(([row, column]) => (
    { x: x + (column + 0.5) * width / COLUMNS, y: y + (row + 0.5) * height / ROWS }
  ));
}

/** A finger so fast that the page hears only of its corners. */
async function stroke(play, ...cells) {
  const [first, ...corners] = await points(play, cells);
  await play.touch(async (screen) => {
    await screen.down(first);
    for (const corner of corners) await screen.move(corner, 0, 1);
    await screen.up();
  });
}

async function draft(play) {
  await play.settle();
  return readLevel((await entries(play, "level")).find(({ mark }) => !mark).text);
}

const topOf = async (play, rows) => (await draft(play)).board.slice(0, rows);
const link = ({ page }) => page.getByRole("textbox", { name: /^Link/ }).inputValue();
const follow = ({ page }, link) => page.evaluate((hash) => location.hash = hash, link);

browserTest("offline, a level is drawn, won and shared, and a friend answers it", async (f) => {
  const [author, installed] = [await Stage.openStored(f), await Stage.openStored(f)];
  for (const { page } of [author, installed]) await goOffline(page, f.site);
  await author.page.getByRole("button", { name: /^Create/ }).tap();
  await author.tap("New level");
  await stroke(author, [0, 0], [0, 8], [2, 8]);
  await author.tap("Food");
  await stroke(author, [2, 4]);
  await stroke(author, [2, 5]);
  assertEquals(await topOf(author, 3), ["#########", "........#", ".....*..#"]);
  await author.tap("Rules");
  await author.page.getByLabel("Name").fill("<i>Hook</i>");
  await author.tap("Done");
  assert(await author.button("Share").isDisabled());

  await author.tap("Try");
  await author.swipe("U");
  assertMatch(await author.result(), /^Not this time/);
  await author.tap("Edit");
  await author.tap("Try");
  await author.swipe("R");
  await author.moves(2);
  await author.swipe("U");
  await author.moves(6);
  await author.swipe("L");
  assertMatch(await author.result(), /^Your level works!.*Won in 1\.98 s/);
  await author.tap("Share level");
  const sent = await link(author);
  assert(sent.includes("#level=") && sent.length < 600);
  assertEquals(await author.page.getByRole("img", { name: /QR/ }).count(), 1);

  const friend = await secondTab(f, installed, sent);
  await friend.button("Remix").waitFor();
  await friend.reload();
  assertMatch(await friend.text(".body"), /<i>Hook<\/i>.*Within 3 s.*Mark to beat 1\.98 s/);
  await friend.tap("Play");
  await friend.swipe("R");
  await friend.moves(1);
  await friend.swipe("U");
  assertMatch(await friend.result(), /^You beat the mark!.*Won in 1\.54 s/);
  await friend.tap("Answer");
  await follow(author, new URL(await link(friend)).hash);
  assertEquals(await texts(author, ".verdict"), [
    "Your friend beat your mark: 1.54 s to your 1.98 s.",
  ]);
  assertMatch(await author.text(".replay header"), /\/1 Eat them all An answer to your level/);

  await friend.tap("Back");
  await friend.tap("Back");
  await friend.tap("Remix");
  await stroke(friend, [11, 0]);
  await friend.reload();
  assertEquals((await draft(friend)).board[11], "#........");
  assertEquals((await draft(friend)).name, "Remix of <i>Hook</i>");
  await friend.tap("Back");
  assertEquals(await texts(friend, ".entry small:last-child"), ["Draft", "Beaten"]);
  assertEquals(await entries(friend, "stars"), []);

  await choose(author, "Close", "Back");
  await stroke(author, [11, 0]);
  assert(await author.button("Share").isDisabled(), "a change needs a new win");
  await author.tap("Undo");
  assert(await author.button("Share").isEnabled());
});

browserTest("a level's link wins over a Daily that is in the address", async (f) => {
  const game = createLevel(readLevel("name: Short\n..*\n...\n..@"));
  game.advance(1000);
  const hash = await makeLevelLink(levelOf(game.setup), game.record(), "");
  const play = await Stage.open(f, "?mode=daily");
  for (const open of [() => follow(play, hash), () => play.go(`?mode=daily&v=1${hash}`)]) {
    await open();
    await play.button("Remix").waitFor();
    assertEquals(await play.page.evaluate(() => location.search + location.hash), hash);
  }
});

browserTest("a reload during a try goes back to the editor, past a saved game", async (f) => {
  const play = await Stage.open(f, "?level=1-1");
  await play.swipe("U");
  await play.moves(2);
  await choose(play, "Menu");
  await choose(await newLevel(play), "Try");
  await play.swipe("L");
  await choose(play, "Retry");
  await play.reload();
  assertEquals(await play.screen(), "editor");
});

browserTest("a draft outlives a fault, a reload, a second tab, a resize and the bin", async (f) => {
  const play = await newLevel(await Stage.open(f));
  await stroke(play, [1, 3], [1, 5], [3, 5], [3, 3], [1, 3]);
  const walled = await draft(play);
  assertEquals(await play.text(".advice"), "This is walled off. Row 3, column 5.");
  const [food] = await points(play, [[2, 4]]);
  const ring = await play.page.locator(".fault").boundingBox();
  assert(Math.hypot(ring.x + ring.width / 2 - food.x, ring.y + ring.height / 2 - food.y) < 2);

  await choose(play, "Rules");
  await play.page.getByRole("textbox", { name: "Width" }).fill("0");
  await choose(play, "Done");
  assertEquals(await topOf(play, 2), ["...", "..."]);
  await play.reload();
  await choose(play, "Undo");
  assertEquals(await draft(play), walled);

  const other = await secondTab(f, play);
  await visit(other, "create");
  await choose(other, /^Untitled level/);
  await stroke(other, [1, 4]);
  await until(async () => /^Win your level/.test(await play.text(".advice")));
  await choose(other, "Back", /^Delete/);
  assertEquals(await entries(other, "level"), []);
  await choose(other, /^Bring back/);
  assertEquals((await draft(other)).board[1], "...#.#...");
});

browserTest("keys, a mouse and a gamepad all draw", async (f) => {
  const play = await newLevel(
    await Stage.open(f, "", { device: desktop(), mocks: [mockGamepads] }),
  );
  await play.press("Space", "ArrowDown", "Shift+ArrowRight", "ArrowRight", "e", "e", "Enter");
  assertEquals(await topOf(play, 2), ["#........", "##*......"]);
  assertEquals(await play.text("[aria-live]"), "Food, row 2, column 3");
  await play.press("Delete", "Control+z", "Control+z", "Control+z", "Control+Shift+z");
  assertEquals(await topOf(play, 2), ["#........", "##......."]);

  const [from, to] = await points(play, [[0, 0], [1, 0]]);
  const { mouse } = play.page;
  await mouse.move(from.x, from.y);
  await mouse.down({ button: "right" });
  await mouse.move(to.x, to.y);
  await mouse.up({ button: "right" });
  assertEquals(await topOf(play, 2), [".........", ".#......."]);

  const pads = gamepadsOf(play);
  await pads.plug(0);
  for (const button of ["Up", "A", "Slower", "Slower", "Right", "A"]) await pads.push(0, button);
  assertEquals(await topOf(play, 2), ["*#.......", ".#......."]);
  assert(await play.page.locator(".cursor").isVisible());
  for (let press = 0; press < COLUMNS - 1; press++) await pads.push(0, "Right");
  assertEquals(await play.page.locator("button:focus").count(), 1, "the edge leads to the buttons");
});

browserTest("text is pasted, opened and saved, and a refusal loses nothing", async (f) => {
  const play = await Stage.open(f);
  await visit(play, "create");
  await choose(play, "Import text");
  const field = play.page.getByRole("textbox");
  await field.fill("@..\n.?.\n..*");
  await choose(play, "Use this text");
  await see(play, /^Line 2, column 2: "\?" is not in the legend/);
  await play.reload();
  assertEquals([await field.inputValue(), await entries(play, "level")], ["@..\n.?.\n..*", []]);

  const pasted = "\ufeffTry this:\r\n```\r\n\tid: 1-1\r\n\t@.# \r\n\t.##\r\n\t##*\r\n```";
  const buffer = Buffer.from(pasted, "utf16le");
  await play.page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "", buffer });
  await until(async () => /^Try this/.test(await field.inputValue()));
  await choose(play, "Use this text");
  await see(play, /^Line 6, column 3: this is walled off/);
  await choose(play, /^Mend/, "Rules", "As text");
  const saving = play.page.waitForEvent("download");
  await choose(play, "Save file");
  assertEquals(Deno.readTextFileSync(await (await saving).path()), "goal: eat\n\n@.#\n.##\n##*\n");

  await field.fill("@..\n...\n..*");
  await choose(play, "Use this text", "Undo");
  assertEquals((await draft(play)).board, ["@.#", ".##", "##*"]);
});

browserTest(
  "a pasted link and a new hash shelve a level once, and a bad one says why",
  async (f) => {
    const [{ link }] = fixtureLines("level_links.jsonl");
    const { hash } = new URL(link);
    const play = await Stage.open(f);
    const paste = await openPasting(play);
    await paste(link.slice(0, -20));
    await see(play, /cut short/);
    await paste(`Beat this! ${link}.`);
    await play.button("Remix").waitFor();
    await choose(play, "Back", "New level");
    await follow(play, hash);
    await play.button("Remix").waitFor();
    await choose(play, "Back");
    assertEquals(await texts(play, ".entry small:last-child"), ["To beat"]);
    await follow(play, `${hash.slice(0, 40)}_${hash.slice(41)}`);
    await see(play, /its level cannot be opened/);
  },
);
