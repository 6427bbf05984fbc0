import { assert, assertEquals, assertMatch } from "../assert.ts";
import { eat, finishWith, holding, PLAYED, texts } from "./harness/keeping.ts";
import { browserTest, phone, until } from "./harness/mod.ts";
import { choose, pick, startGame, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

function coloursIn(canvas) {
  if (canvas.width === 0) return 0;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

browserTest("a newcomer sees something alive, a picture of each game, and Play", async (f) => {
  const play = await Stage.open(f);
  const { page } = play;
  assertMatch(await play.text("h1"), /Snake/);
  const isPainted = async (canvas) => (await play.run(0), await canvas.evaluate(coloursIn) > 20);
  for (const name of [/^Classic/, /^Chase/, /^Duel/]) {
    await until(() => isPainted(page.getByRole("button", { name }).locator("canvas")));
  }
  const demo = page.locator("snake-demo canvas");
  const pixels = () => demo.evaluate((canvas) => canvas.toDataURL());
  await until(() => isPainted(demo));
  const before = await pixels();
  await play.run(300);
  assert(await pixels() !== before);

  await play.doubleTap(await play.placeOf("Play"));
  assertEquals(await play.phase(), "ready");
  assertMatch(await play.text("h1"), /^1-1 /);
  assertMatch(await play.text(".hint"), /^Swipe/, "the second tap is not told off");
});

browserTest("Play goes on with what was last played, also after a restart", async (fixture) => {
  const settings = { duel: "alone", ownBoard: { width: "5", height: "7", food: "" } };
  const play = await Stage.open(fixture, "", { settings });
  await startGame(play, "classic");
  await eat(play, 1);
  const position = await play.snapshot();
  await startGame(play);
  assertEquals([await play.phase(), await play.snapshot()], ["paused", position]);

  // The unfinished Classic is not taken for the own board.
  await startGame(play, "own");
  await play.press(...Array(5).fill("ArrowRight"));
  await play.result();
  await startGame(play);
  assertEquals([await play.phase(), (await play.setup()).width], ["ready", 5]);
  await visit(play, "unfinished");
  await choose(play, /^Discard/);

  for (const game of ["chase", "duel"]) {
    await startGame(play, game);
    await play.press("ArrowUp");
    await play.result();
    await play.go("");
    await choose(play, "Play");
    assertEquals([await play.phase(), (await play.setup()).mode], ["ready", game]);
  }
});

browserTest("a sheet offers only what has an effect, and keeps to its own game", async (f) => {
  const play = await Stage.open(f);
  const { page } = play;
  const offered = (...names) => Promise.all(names.map((name) => page.getByLabel(name).count()));
  await visit(play, "classic");
  assertEquals(await offered("Rush", "Feast", "Doorways"), [1, 1, 0]);
  for (const twist of ["Rush", "Maze"]) await pick(play, "Twists", twist);
  await pick(play, /which maze/i, "Doorways");
  await pick(play, "Speed", "Step");
  assertEquals(await offered("Rush"), [0]);
  await choose(play, "Play");
  const { twists, maze, speed } = await play.setup();
  assertEquals([twists, maze, speed], [["maze"], "gates", "step"]);

  await visit(play, "duel");
  assertEquals(await offered("Rush", "Feast", "Step", "First to 3"), [1, 0, 0, 1]);
  await pick(play, "Against", "Alone");
  assertEquals(await offered("First to 3"), [0]);
  await choose(play, "Play");
  const duel = await play.setup();
  assertEquals([duel.twists, duel.speed, duel.players], [[], "normal", 1]);
});

browserTest("a look shows on the board, and is kept", async (fixture) => {
  const play = await Stage.open(fixture);
  const board = async () => {
    await startGame(play, "classic");
    await play.page.evaluate(async () => (await stage.realFrame(), stage.realFrame()));
    await play.run(0);
    // A corner of the lawn, and the snake in its own.
    return play.page.locator("snake-board canvas").evaluate((canvas) => {
      const at = (x, y) => String(canvas.getContext("2d").getImageData(x, y, 1, 1).data);
      return [at(canvas.width - 8, canvas.height - 8), at(canvas.width / 24, canvas.width / 16)];
    });
  };
  const plain = await board();
  await visit(play, "looks");
  const picked = (group) =>
    play.page.getByRole("group", { name: group }).getByRole("radio", { disabled: false }).nth(1);
  const GROUPS = ["Snake", "Food", "Garden"];
  for (const group of GROUPS) await picked(group).check();
  const chosen = await board();
  assert(chosen.every((colour, index) => colour !== plain[index]));

  await play.go("");
  assertEquals((await board())[0], chosen[0]);
  await visit(play, "looks");
  for (const group of GROUPS) assert(await picked(group).isChecked(), group);
});

browserTest("settings, totals and a best for each board, speed and blend are kept", async (f) => {
  const asking = () =>
    navigator.storage && (navigator.storage.persist = () => {
      globalThis.asked = true;
      return Promise.resolve(false);
    });
  const play = await Stage.open(f, "?mode=classic", { mocks: [asking] });
  const { page } = play;
  assertMatch(await finishWith(play, 3), /New best/);
  assert(await page.evaluate(() => globalThis.asked), "persistent storage is asked for");

  // Going back is enough: the next game has the new options.
  for (const change of [["Speed", "Fast"], ["Board", "Small"], ["Twists", "Rush"]]) {
    await choose(play, "Options");
    await pick(play, ...change);
    await choose(play, "Back", "Play again");
    assertEquals(await play.text(".best"), "Best 0");
    assertMatch(await finishWith(play, 1), /New best/);
  }
  await visit(play, "settings");
  await pick(play, "Theme", "Dark");
  await page.getByRole("switch", { name: "Sound" }).uncheck();

  await play.go("");
  await startGame(play);
  const { width, speed, twists } = await play.setup();
  assertEquals([width, speed, twists, await play.text(".best")], [8, "fast", ["rush"], "Best 1"]);
  assertEquals(await page.locator("html").getAttribute("data-theme"), "dark");
  await choose(play, "Menu", "Settings");
  assertEquals(await page.getByRole("switch", { name: "Sound" }).isChecked(), false);
  await choose(play, "Back", "Scores");
  assertEquals(await texts(play, ".entry > b, .entry > span"), [
    ...["3", "Classic 12×20", "1", "Classic 8×14 · Fast · Rush"],
    ...["1", "Classic 8×14 · Fast", "1", "Classic 12×20 · Fast"],
  ]);
  assertMatch(await play.text(".figures"), /^Games 4 Eaten 6 Wins 0 Played 0:\d\d$/);
});

browserTest("unfinished games wait in a list, and a discard can be undone", async (fixture) => {
  const play = await Stage.open(fixture, "?mode=classic&seed=2", {
    device: phone(320, 568, 1),
    mocks: [holding(PLAYED)],
  });
  await eat(play, 2);
  const position = await play.snapshot();
  await visit(play, "unfinished");
  await choose(play, "Discard Classic · 12×20");
  assertEquals(
    await play.page.locator(":focus").ariaSnapshot(),
    '- button "Bring back Classic · 12×20"',
  );
  await choose(play, /^Bring back/, /^Discard Race/, /^Classic · 12×20/);
  assertEquals([await play.snapshot(), await play.phase()], [position, "paused"]);

  await play.go("");
  await visit(play, "unfinished");
  assertEquals((await texts(play, "snake-unfinished li")).length, 1);
});

browserTest("a clash is greyed out with its reason, and Surprise me deals a blend", async (t) => {
  const play = await Stage.open(t, "", {
    settings: { twists: ["wrap"] },
    mocks: [() => Math.random = () => 0.4],
  });
  await visit(play, "classic");
  const closing = play.page.getByRole("checkbox", { name: /Wrap.*edges.*Closing/ });
  assert(await closing.isDisabled());
  await choose(play, /surprise/i);
  const dealt = await play.page.getByRole("checkbox", { checked: true }).count();
  assert(dealt === 2 || dealt === 3);
  await choose(play, "Play");
  assertEquals((await play.setup()).twists.length, dealt);
});

browserTest("options chosen in another tab reach the next game", async (t) => {
  const play = await Stage.open(t, "");
  await startGame(play, "classic");
  await play.page.evaluate(() => {
    localStorage["snake:settings:"] = JSON.stringify({ version: 1, data: { board: "small" } });
    dispatchEvent(new StorageEvent("storage"));
  });
  await until(async () => (await play.snapshot()).width === 8);
});
