import { assertEquals, assertMatch } from "../assert.ts";
import { choose, pick, see, stored, visit } from "./harness/keeping.ts";
import { browserTest, phone } from "./harness/mod.ts";
import { ARROWS, Stage } from "./harness/stage.ts";

browserTest(
  "your own board names a mistake, keeps the text, and plays 3 × 2 by hand",
  async (f) => {
    const play = await Stage.open(f, "", { device: phone(568, 320, 1) });
    const fields = ["Width", "Height", "Food list"].map((label) => play.page.getByLabel(label));
    const typed = () => Promise.all(fields.map((field) => field.inputValue()));
    const submit = async (values) => {
      for (const [index, field] of fields.entries()) await field.fill(values[index]);
      await choose(play, "Play");
    };
    await visit(play, "own");

    const mistakes = [
      [["101", "2", ""], "width", /The width must be .* not “101”/],
      [["3", "", ""], "height", /The height must be/],
      [["3", "2", "1,2,0,1"], "food", /“1,2,0,1”/],
      [["3", "2", "(1, 2)\n(2, 1)"], "food", /Entry 2.* is off the board/],
    ];
    for (const [values, name, message] of mistakes) {
      await submit(values);
      await see(play, message);
      assertEquals(await play.page.locator("[aria-invalid=true]:focus").getAttribute("name"), name);
      assertEquals(await typed(), values);
    }
    const before = await stored(play);
    await fields[2].evaluate((field) => {
      field.hidden = true; // Spares the test the layout of half a million characters.
      field.value = "1,2 ".repeat(130_000);
    });
    await choose(play, "Play");
    await see(play, "The list is too long.");
    assertEquals(await stored(play), before);

    await play.go("");
    await visit(play, "own");
    assertEquals(await typed(), mistakes.at(-1)[0]);
    await choose(play, "Play");
    await see(play, /off the board/);
    await fields[0].fill("");
    await fields[2].fill("width = 3, height = 2, food = [[1,2],[0,1]]");
    assertEquals(await typed(), ["3", "2", "[[1,2],[0,1]]"]);
    assertEquals(await play.page.getByText(/off the board/).count(), 0);
    await choose(play, "Play");
    const returns = [];
    for (const move of "RDRULU") {
      await play.press(ARROWS[move]);
      const [{ score, crashed }] = (await play.snapshot()).snakes;
      returns.push(crashed ? -1 : score);
      if (returns.length !== 3) continue;
      await play.go("");
      await choose(play, "Resume");
    }
    assertEquals(returns, [0, 0, 1, 1, 2, -1]);
    assertMatch(await play.result(), /wall.*Score 2 Play again/);
    await choose(play, "Play again");
    const { width, height, food } = await play.snapshot();
    assertEquals([width, height, food[0].cell], [3, 2, [1, 2]]);

    // The sheet keeps its speed, and Play again follows it.
    await play.press("ArrowDown", "ArrowDown");
    await play.result();
    await choose(play, "Options");
    await pick(play, "Speed", "Fast");
    await choose(play, "Back", "Play again");
    assertEquals((await play.setup()).speed, "fast");
    await play.go("");
    await visit(play, "own");
    assertEquals(await play.page.getByLabel("Fast").isChecked(), true);
  },
);
