import { assertEquals } from "../assert.ts";
import { openBare } from "./harness/bare_page.ts";
import { gamepadsOf, mockGamepads } from "./harness/gamepads.ts";
import { browserTest, desktop } from "./harness/mod.ts";

const PAGE = `
  <style>p { display: flex; width: 300px } p > * { flex: 1; min-width: 0 }</style>
  <button id="behind"></button>
  <dialog id="sheet">
    <p><button id="a">a</button><button disabled>x</button><button id="b">b</button>
    <p><button id="c">c</button><button id="d">d</button><button id="e">e</button>
    <details><summary hidden></summary><button id="folded">x</button></details>
    <p>
      <label><input type="radio" name="pace" id="slow" value="1"></label>
      <label><input type="radio" name="pace" id="fast" value="2" checked></label>
    <p><select id="list"><option>1<option disabled>2<option>3</select>
    <p><input type="range" id="slider" max="1000" value="0">
    <p><input id="text" value="ab">
    <p><label><input type="checkbox" id="box" value="on"></label>
  </dialog>
  <script>sheet.showModal()</script>`;

/** Each input, where it leaves the focus, and what it does. */
const WALK = [
  ["Right", "b"],
  ["Right", "b"],
  ["Down", "e"],
  ["Left", "d"],
  ["Press", "d", "d"],
  ["Left", "c"],
  ["Down", "fast"],
  ["Left", "slow", "slow=1"],
  ["Down", "list"],
  ["Right", "list", "list=3"],
  ["Down", "slider"],
  ["Right", "slider", "slider=50"],
  ["Down", "text"],
  ["Right", "text"],
  ["Down", "box"],
  ["Press", "box", "box=on"],
  ["Back", "box", "back"],
];

async function walk({ page }, give) {
  const state = () => page.evaluate(() => [document.activeElement.id, ...probe.log.splice(0)]);
  for (const [input, ...expected] of WALK) {
    await give(input);
    // The first input waits for the code that answers it.
    await page.locator(`#${expected[0]}:focus`).waitFor();
    assertEquals([input, ...await state()], [input, ...expected]);
  }
}

browserTest("arrow keys work every kind of control in the dialog on top", async (fixture) => {
  const play = await openBare(fixture, "input", PAGE, { device: desktop(600, 600) });
  await walk(
    play,
    (input) => play.press({ Press: "Enter", Back: "Escape" }[input] ?? `Arrow${input}`),
  );

  await play.press("ArrowUp", "End", "ArrowLeft", "x");
  assertEquals(await play.page.locator("#text").inputValue(), "axb", "text keeps its arrows");
});

browserTest("so does a gamepad", async (fixture) => {
  const options = { device: desktop(600, 600), mocks: [mockGamepads] };
  const play = await openBare(fixture, "input", PAGE, options);
  const { plug, push } = gamepadsOf(play);
  await plug(0);
  await walk(play, (input) => push(0, { Press: "A", Back: "B" }[input] ?? input));
});
