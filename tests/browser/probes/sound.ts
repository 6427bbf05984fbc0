import { CUES } from "../../../web/sound/cues.ts";
import { bar, BAR_SECONDS } from "../../../web/sound/music.ts";
import { limited } from "../../../web/sound/speaker.ts";
import { perform } from "../../../web/sound/synth.ts";

const RATE = 22_050;

/** In decibels: the highest sample, the loudest tenth of a second, and the last one. */
async function measure(notes, seconds = 2) {
  const audio = new OfflineAudioContext(1, seconds * RATE, RATE);
  perform(limited(audio.destination), notes, 0);
  const samples = (await audio.startRendering()).getChannelData(0);
  const levels = [];
  for (let at = 0; at + RATE / 10 <= samples.length; at += RATE / 50) {
    const window = samples.subarray(at, at + RATE / 10);
    levels.push(Math.sqrt(window.reduce((sum, value) => sum + value ** 2, 0) / window.length));
  }
  const peak = samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const decibels = (level) => Math.round(20 * Math.log10(level + 1e-6));
  return {
    peak: decibels(peak),
    loudness: decibels(Math.max(...levels)),
    end: decibels(levels.at(-1)),
  };
}

globalThis.measureSounds = async () => {
  const levels = {};
  for (const [name, cue] of Object.entries(CUES)) levels[name] = await measure(cue({}));
  levels.longChain = await measure(CUES.eat({ chain: 99 }));
  levels.all = await measure(Object.values(CUES).flatMap((cue) => cue({})));
  const busiest = [0, 1, 2, 3].flatMap((index) =>
    bar(index, () => 0).map((note) => ({ ...note, at: (note.at ?? 0) + index * BAR_SECONDS }))
  );
  levels.music = await measure(busiest, 13);
  return levels;
};
