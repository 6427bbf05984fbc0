// This part must be there for the first touch. The rest loads at the first cue.
import type { Cue, CueOptions } from "./cues.ts";
import type { Speaker } from "./speaker.ts";

export type { Cue, CueOptions };

/** The player's switches. */
export interface Switches {
  sound: boolean;
  vibration: boolean;
}

export interface Mood {
  inPlay: boolean;
  hasMusic: boolean;
}

/** Cues, with their vibration, and music. Nothing here ever throws: at worst it is silent. */
export class Sound {
  private audio?: AudioContext;
  private speaker?: Promise<Speaker | undefined>;
  private mood: Mood = { inPlay: false, hasMusic: false };

  constructor(private readonly switches: () => Switches) {}

  /**
   * Wakes at every touch and key. Browsers allow sound only from inside one, iOS does not count a
   * swipe, and it takes the permission away whenever another app has been in front.
   */
  listen(signal: AbortSignal): void {
    if (this.switches().sound) rouseAudioService();
    for (const type of ["pointerdown", "pointerup", "touchend", "click", "keydown"]) {
      addEventListener(type, () => this.wake(), { signal, capture: true });
    }
  }

  /** The first call opens the audio device, which is slow, so it should come before play starts. */
  wake(): void {
    try {
      if (this.switches().sound) this.unlock(this.audio ??= new AudioContext());
    } catch {
      // With no audio device, there is still vibration.
    }
    this.speaker?.then((speaker) => speaker?.update(this.mood));
  }

  play(cue: Cue | undefined, options: CueOptions = {}): void {
    const askedAt = performance.now();
    this.loaded()?.then((speaker) => speaker?.play(cue, options, askedAt));
  }

  /** Music plays only in play, with the sound switch on too. Calling it again changes nothing. */
  follow(inPlay: boolean, wantsMusic: boolean): void {
    const hasMusic = inPlay && wantsMusic;
    if (inPlay === this.mood.inPlay && hasMusic === this.mood.hasMusic) return;
    this.mood = { inPlay, hasMusic };
    this.loaded()?.then((speaker) => speaker?.update(this.mood));
  }

  /** Once it has run inside a gesture, the device may sleep until there is something to play. */
  private unlock(audio: AudioContext): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio.resume().then(() => this.speaker ? undefined : audio.suspend()).catch(() => {});
  }

  /**
   * Not at just any gesture: it might be a press on Update, and a download that starts as a new
   * version takes over makes Chrome wait for the old one to fall idle again.
   */
  private loaded(): Promise<Speaker | undefined> | undefined {
    const { sound, vibration } = this.switches();
    if (!sound && !vibration) return this.speaker;
    return this.speaker ??= import("./speaker.ts").then(
      ({ Speaker }) => new Speaker(() => this.audio, this.switches),
      () => this.speaker = undefined,
    );
  }
}

/**
 * Chromium starts its audio service when first asked about devices, and a new `AudioContext` blocks
 * the page until then. This asks without blocking. It needs no permission, and the list is not read.
 */
function rouseAudioService(): void {
  navigator.mediaDevices?.enumerateDevices().catch(() => {});
}
