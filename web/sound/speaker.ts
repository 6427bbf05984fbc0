import { nextTask } from "../platform/next_task.ts";
import { BUZZES, type Cue, type CueOptions, CUES } from "./cues.ts";
import type { Mood, Switches } from "./mod.ts";
import { bar, BAR_SECONDS } from "./music.ts";
import { perform } from "./synth.ts";
import { TWIST_CUES } from "./twists.ts";

/**
 * A running audio context keeps a phone's processor awake, even with nothing to play. But waking it
 * makes a cue late, so in play it sits out a longer silence.
 */
const SILENCE_SECONDS = { inPlay: 8, atRest: 0.2 };
/** A cue that had to wait longer than this would belong to nothing on the screen. */
const LATE_MS = 250;
/** A bar is scheduled this early, so that a busy page does not make it stumble. */
const LEAD_SECONDS = 0.3;

/** Plays cues and music, and lets the audio device sleep between them. */
export class Speaker {
  private music?: GainNode;
  private limiter?: AudioNode;
  private cancelSleep?: () => void;
  /** When the last cue ends, on the audio clock. */
  private quietFrom = 0;
  private mood: Mood = { inPlay: false, hasMusic: false };

  constructor(
    private readonly device: () => AudioContext | undefined,
    private readonly switches: () => Switches,
  ) {}

  async play(cue: Cue | undefined, options: CueOptions, askedAt: number): Promise<void> {
    const { sound, vibration } = this.switches();
    const special = TWIST_CUES[options.about ?? ""];
    const notes = special?.notes ?? (cue && CUES[cue](options));
    if (!notes) return;
    const isLate = () => performance.now() - askedAt > LATE_MS;
    const buzz = vibration && !isLate() && (special ? special.buzz : BUZZES[cue!]);
    if (buzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(buzz);

    const audio = this.device();
    if (!sound || !audio) return;
    // Making the notes takes a while, so the frame that they belong to goes first.
    await nextTask();
    if (audio.state !== "running") await audio.resume().catch(() => {});
    // Notes queued on a suspended context would all burst out when it woke.
    if (audio.state !== "running") return;
    const end = isLate() ? 0 : perform(this.output(audio), notes, audio.currentTime);
    this.quietFrom = Math.max(this.quietFrom, end);
    this.sleepLater(audio);
  }

  /** Starts or stops the music. Call it too whenever the device has been woken. */
  update(mood: Mood): void {
    const isNew = mood !== this.mood;
    this.mood = mood;
    const audio = this.device();
    if (!audio) return;
    if (!mood.hasMusic || !this.switches().sound) this.stopMusic(audio);
    else if (!this.music) {
      audio.resume().catch(() => {});
      this.music = new GainNode(audio);
      this.music.connect(this.output(audio));
      this.playBar(audio, this.music, 0, audio.currentTime);
    }
    // A touch alone makes no sound, so it does not put off a sleep that is already due.
    if (isNew || !this.cancelSleep) this.sleepLater(audio);
  }

  private playBar(audio: AudioContext, music: GainNode, index: number, due: number): void {
    if (music !== this.music) return;
    if (!this.switches().sound) return this.stopMusic(audio);
    const start = Math.max(due, audio.currentTime);
    const next = start + BAR_SECONDS;
    perform(music, bar(index), start);
    alarm(audio, next - LEAD_SECONDS, () => this.playBar(audio, music, index + 1, next));
    this.sleepLater(audio);
  }

  private stopMusic(audio: AudioContext): void {
    this.music?.gain.setTargetAtTime(0, audio.currentTime, 0.04);
    this.music = undefined;
  }

  private sleepLater(audio: AudioContext): void {
    this.cancelSleep?.();
    const silence = SILENCE_SECONDS[this.mood.inPlay ? "inPlay" : "atRest"];
    this.cancelSleep = alarm(audio, Math.max(audio.currentTime, this.quietFrom) + silence, () => {
      this.cancelSleep = undefined;
      audio.suspend().catch(() => {});
    });
  }

  private output(audio: AudioContext): AudioNode {
    return this.limiter ??= limited(audio.destination);
  }
}

/** A way into `output` that does not clip when several cues fall together. */
export function limited(output: AudioNode): AudioNode {
  // Nearly straight for one cue, and it has neither the delay nor the gain of a compressor.
  const curve = Float32Array.from({ length: 257 }, (_, index) => Math.tanh(index / 128 - 1));
  const shaper = new WaveShaperNode(output.context, { curve });
  shaper.connect(output);
  return shaper;
}

/** Calls back at a time on the audio clock, which stands still while the device sleeps. */
function alarm(audio: AudioContext, time: number, ring: () => void): () => void {
  const silence = new ConstantSourceNode(audio, { offset: 0 });
  silence.connect(audio.destination);
  silence.onended = ring;
  silence.start();
  silence.stop(time);
  return () => {
    silence.onended = null;
    silence.stop();
  };
}
