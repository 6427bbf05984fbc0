import { assert } from "../assert.ts";
import { openBare } from "./harness/bare_page.ts";
import { browserTest } from "./harness/mod.ts";

browserTest("cues are evenly loud, none clips, and the music lies under them", async (fixture) => {
  const { page } = await openBare(fixture, "sound");
  const { all, music, turn, ...cues } = await page.evaluate(() => measureSounds());
  for (const [name, { peak, loudness, end }] of Object.entries(cues)) {
    const [least, most] = name === "crash" ? [-18, -13] : [-25, -17];
    assert(loudness >= least && loudness <= most, `${name} is at ${loudness} dB`);
    assert(peak <= -3, `${name} peaks at ${peak} dB`);
    assert(end < -80, `${name} does not end`);
  }
  for (const { loudness } of [music, turn]) {
    assert(loudness > -42 && loudness <= cues.eat.loudness - 8, `${loudness} dB`);
  }
  assert(all.peak < 0, "all of them at once clip");
});
