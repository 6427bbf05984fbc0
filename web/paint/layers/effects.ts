import type { Effect, Layer } from "../art.ts";
import type { Scene } from "../scene.ts";
import { at } from "../shapes.ts";

/** A leap through a replay brings many events at once, and only the last few are worth a show. */
const MOST_EVENTS = 10;

/** Plays the effects that the art in use has for each event. */
export function effects(scene: Scene): Layer {
  const { marks, look: { calm } } = scene;
  let playing: { effect: Effect; since: number }[] = [];
  return {
    update() {
      for (const event of scene.events.slice(-MOST_EVENTS)) {
        for (const effect of scene.arts.flatMap((art) => art.react?.(event, scene) ?? [])) {
          if (calm && effect.stillAt === undefined) continue;
          playing.push({ effect, since: scene.now + (effect.delay ?? 0) });
        }
      }
      playing = playing.filter(({ effect, since }) => scene.passed(since, effect.ms) < 1);
      for (const { effect, since } of playing) {
        if (since <= scene.now) marks.box(...effect.place, effect.reach);
      }
    },
    paint(pen) {
      for (const { effect, since } of playing) {
        if (since > scene.now) continue;
        const age = calm ? effect.stillAt! : scene.passed(since, effect.ms);
        at(pen, ...effect.place, scene.upright, 1, () => effect.paint(pen, age));
      }
    },
  };
}
