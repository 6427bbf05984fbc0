import { assertEquals, assertMatch, assertNotEquals } from "../assert.ts";
import { forager, OPPOSITE } from "../core/support/players.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { ARROWS, Stage } from "./harness/stage.ts";

browserTest(
  "step speed makes one move for each input, and says where things are",
  async (fixture) => {
    const address = "?mode=classic&seed=1&speed=step&width=6&height=6";
    const play = await Stage.open(fixture, address, { device: desktop(800, 600) });
    const region = play.page.locator("[aria-live=polite]");
    const [row, column] = (await play.snapshot()).food[0].cell;
    assertEquals(
      await play.text("[aria-live=polite]"),
      `Food ${row} down, ${column} right. Up wall, Right clear, Down clear, Left wall. Score 0.`,
    );
    // A screen reader hears of changes only inside a region that was already there.
    await region.evaluate((element) => element.wasThere = true);

    await play.press("ArrowRight", "ArrowRight");
    await play.run(20_000, 5000);
    assertEquals([await play.head(), await play.phase()], [[0, 2], "playing"]);

    while ((await play.snapshot()).snakes[0].score === 0) {
      await play.press(ARROWS[forager(await play.snapshot())]);
    }
    const [before, words] = [await play.snapshot(), await region.textContent()];
    assertMatch(words, /body.*Score 1\./);
    await play.press(ARROWS[OPPOSITE[before.snakes[0].heading]]);
    assertEquals(await play.snapshot(), before);
    assertNotEquals(await region.textContent(), words, "a refused move is answered too");
    assertEquals(await region.evaluate((element) => element.wasThere), true);

    await play.button("Menu").focus();
    await play.press("Enter");
    assertEquals(await play.screen(), "home");
    await play.button("Play").focus();
    await play.press("Enter");
    await play.button("Resume").click();
    assertEquals(await play.phase(), "playing", "with no clock there is no countdown");

    await play.press(...Array(6).fill(ARROWS[before.snakes[0].heading]));
    assertMatch(await play.result(), /You hit the wall/);
  },
);
