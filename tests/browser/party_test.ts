// Three and four snakes on one device.
import { assert, assertEquals, assertMatch } from "../assert.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { browserTest, desktop, toward } from "./harness/mod.ts";
import { choose, pick, visit } from "./harness/places.ts";
import { Stage } from "./harness/stage.ts";

const texts = (play, selector) =>
  play.page.locator(selector).evaluateAll((all) =>
    all.map(({ innerText }) => innerText.replace(/\s+/g, " ").trim())
  );
const tallies = (play) =>
  play.page.locator(".tally").evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel).sort());
const commands = (play, players = [0, 1, 2, 3]) =>
  Promise.all(players.map((player) => play.commands(player)));

/** A turn that each snake can take. */
async function turns(play) {
  return (await play.snapshot()).snakes.map(({ heading }) => "UD".includes(heading) ? "L" : "U");
}

browserTest("four people steer at once, each from their corner, and are placed", async (f) => {
  const play = await Stage.open(f, "?players=4");
  const spots = [[100, 600], [290, 600], [290, 250], [100, 250]].map(([x, y]) => ({ x, y }));
  const isNear = ({ x, y }, spot) => x < 195 === spot.x < 195 && y < 422 === spot.y < 422;
  const { width, height, snakes } = await play.snapshot();
  assertEquals([width, height, await texts(play, ".tag")], [22, 28, ["P1", "P2", "P3", "P4"]]);
  for (const [player, spot] of spots.entries()) {
    const [row, column] = snakes[player].cells[0];
    assert(isNear({ x: (column + 0.5) / 22 * 390, y: (row + 0.5) / 28 * 844 }, spot));
    assert(isNear(await play.placeOf(`Player ${player + 1}: faster`), spot));
  }
  const facing = await play.page.locator(".corner").evaluateAll((all) =>
    all.map((card) => getComputedStyle(card).rotate)
  );
  assertEquals(facing, ["none", "none", "180deg", "180deg"]);

  await play.dab(play.middle);
  await play.runToPhase("playing");
  const ways = await turns(play);
  await play.touch(async (screen) => {
    for (const finger of [2, 0, 3, 1]) await screen.down(spots[finger], finger);
    await screen.moveTogether({ ...spots.map((spot, finger) => toward(spot, ways[finger], 50)) });
  });
  await play.lift(2);
  await play.dab(await play.placeOf("Player 3: faster"), 2);
  assertEquals(await commands(play), [ways[0], ways[1], `${ways[2]}+`, ways[3]]);
  for (const finger of [0, 1, 3]) await play.lift(finger);

  // In frames so short that no two snakes go out in one.
  await play.page.evaluate(async () => {
    while (!document.querySelector(".seat.out")) await stage.frame(30);
  });
  const gone = (await play.snapshot()).snakes.findIndex(({ crashed }) => crashed) + 1;
  assertEquals(await play.text("[role=status]"), `Player ${gone} is out.`);
  assertMatch(await play.text(".seat.out"), RegExp(`Player ${gone} Out 4th`));

  await play.result();
  const { winner } = await play.snapshot();
  const rows = await texts(play, ".standings li");
  assertMatch(rows[0], RegExp(`^1st Player ${winner + 1} `));
  assertMatch(rows[3], RegExp(`^4th Player ${gone} `));
});

browserTest(
  "one person, out against three rivals, hurries; a reload keeps the match",
  async (f) => {
    const play = await Stage.open(f, "?players=4&rival=easy&seed=4&width=12&height=12");
    await play.press("Enter");
    await play.runUntil(".hurry");
    assertMatch(await play.text("[role=status]"), /^You .*are out/);

    await play.reload();
    assertEquals([await play.phase(), await texts(play, ".seat.out .name")], ["paused", ["You"]]);
    assertMatch(await play.text("dialog.pause"), /You’re out/);
    await play.tap("Resume");
    await play.runUntil(".hurry");
    const { time } = await play.snapshot();
    await play.tap("Hurry");
    await play.run(1000);
    const end = await play.snapshot();
    assert(end.time > time + 5000 && end.winner > 0, "many seconds passed in one");
    assertMatch(await play.result(), RegExp(`^Rival ${end.winner + 1} wins.*4th You`));

    const standing = await tallies(play);
    assertEquals(standing.filter((words) => words.includes("1 of 3")).length, 1);
    await choose(play, "Replay");
    assertMatch(await play.text(".verdict"), RegExp(`^Rival ${end.winner + 1} wins`));
    await play.go("");
    assertEquals([await play.phase(), await tallies(play)], ["ready", standing]);
    assertEquals(await texts(play, ".tag"), ["You", "R2", "R3", "R4"]);
  },
);

browserTest("the sheet seats any mix, and people take keys and gamepads in order", async (f) => {
  const play = await Stage.open(f, "", { device: desktop(1000, 640), mocks: [mockGamepads] });
  const pads = gamepadsOf(play);
  await visit(play, "duel");
  await choose(play, "Add a snake", "Add a snake", /^Player 2/, /^Rival/);
  assertEquals(await texts(play, ".seats li"), [
    "Player 1 Person WASD",
    "Rival Normal",
    "Player 3 Person ↑←↓→",
    "Player 4 Person IJKL",
  ]);
  await choose(play, "Play");
  await play.press("KeyE", "Slash", "KeyU", "KeyY");
  assertEquals(await commands(play), ["+", "", "+", "-"], "the fourth set is nobody's");

  await visit(play, "duel");
  await choose(play, "Remove Rival", "Add a snake", "Play");
  assertEquals((await texts(play, "kbd:visible")).join(""), "WDSAQE↑→↓←./ILKJUOTHGFRY");
  for (const index of [0, 1, 2, 3]) await pads.plug(index);
  const marks = await play.page.locator(".corner .gamepad").evaluateAll((all) =>
    all.map(({ ariaLabel }) => ariaLabel)
  );
  assertEquals(marks, [1, 2, 3, 4].map((number) => `Gamepad ${number}`));
  await pads.push(3, "A");
  await play.runToPhase("playing");
  const ways = await turns(play);
  await pads.push(0, ways[0] === "U" ? "Up" : "Left");
  await pads.push(2, ways[2] === "U" ? "Up" : "Left");
  await pads.push(3, "Faster");
  await play.press(ways[1] === "U" ? "ArrowUp" : "ArrowLeft", ways[3] === "U" ? "KeyT" : "KeyF");
  assertEquals(await commands(play), [ways[0], ways[1], ways[2], `+${ways[3]}`]);

  await visit(play, "duel");
  await pick(play, "Against", "Hard");
  assertEquals(await texts(play, ".seats small"), ["Person WASD", "Hard", "Hard", "Hard"]);
  await choose(play, "Rival 2 Hard");
  await pick(play, "Against", "Easy");
  assertEquals((await texts(play, ".seats small")).slice(2), ["Easy", "Easy"]);
  assertEquals(await play.page.getByRole("radio", { name: "Easy" }).isChecked(), true);
  assertEquals(await play.page.locator(".seats .gamepad").count(), 2, "the second is a person");
});
