import { type Art, spriteOf } from "../art.ts";
import { caption } from "./caption.ts";
import { burst, ripple } from "./sparks.ts";

/** What is eaten pops, and says what it was worth if that is more than one. */
export const eating: Art = {
  react(event, scene) {
    if (event.type === "vanished") {
      return [burst(scene.centre(event.cell), [scene.look.mist], 0.8, 320)];
    }
    if (event.type !== "ate") return;
    const place = scene.centre(event.cell);
    const crumbs = spriteOf(scene, "items", event.kind)?.crumbs ?? scene.look.food.parts[0][0];
    const pop = [
      ripple(place, "#fff", 1.15, 260),
      burst(place, [crumbs, crumbs, "#fff3c4"], 1.4, 420),
    ];
    return event.value > 1 ? [...pop, caption(scene, event.cell, `+${event.value}`)] : pop;
  },
};
