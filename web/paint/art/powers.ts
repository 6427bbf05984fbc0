import { turnOf } from "../../../core/pieces/turns.ts";
import type { Item } from "../../../core/state/items.ts";
import {
  LASTS,
  LIES,
  type Power,
  powerOf,
  POWERS,
  turnsLeft,
} from "../../../core/twists/powers.ts";
import { POWER_CAPTIONS } from "../../text/captions.ts";
import type { Art, Sprite } from "../art.ts";
import { caption } from "../effects/caption.ts";
import { burst, ripple } from "../effects/sparks.ts";
import { dot, paintPicture, type Part } from "../picture.ts";
import { at, dip, line, oval, type Pen, TURN } from "../shapes.ts";
import { Pose } from "../snake/pose.ts";

const DARK = "#1b1f4b";
const EMBLEMS: Record<Power, Part[]> = {
  shield: [["#6fd8ff", "M0-30L26-20Q27 18 0 32Q-27 18-26-20z"]],
  // A snake on its way through a body. A spook would pass for an enemy.
  ghost: [
    ["#8ff5c8", dot(-29, 0, 6) + dot(-14, 0, 6) + dot(20, 0, 14)],
    ["#8ff5c870", "M-2-30V30", 16],
    [DARK, dot(23, -5, 3) + dot(23, 5, 3)],
  ],
  magnet: [["#ff9285", "M-18-18V4a18 18 0 0 0 36 0V-18", 15], ["#fff", "M-18-19v0M18-19v0", 15]],
  slow: [["#ffd23c", "M-22-28H22L4 0L22 28H-22L-4 0z"]],
};
/** The radius of the timer round a head. */
const HALO = 0.85;

/** Each is an emblem in a ring that runs down: first where it lies, and then round its taker's head. */
export const powers: Art = {
  items: Object.fromEntries(POWERS.map((power) => [power, pickUp(power)])),
  layers: {
    movers(scene) {
      const { world, marks, view } = scene;
      const poses = world.players.map((player) => new Pose(view.game, player));
      let halos: { x: number; y: number; power: Power; share: number }[] = [];
      return {
        update() {
          halos = world.players.flatMap((player) => {
            const power = powerOf(world, player);
            if (!power || player.crash) return [];
            poses[player.index].update(scene.now, !!scene.view.stepping);
            const [[x, y]] = poses[player.index].headPlaces();
            marks.box(x, y, HALO + 0.4);
            return { x, y, power, share: turnsLeft(world, player) / LASTS[power] };
          });
        },
        paint(pen) {
          for (const { x, y, power, share } of halos) {
            at(pen, x, y, scene.upright, 1, () => {
              paintTimer(pen, power, HALO, share);
              at(pen, 0, -HALO, 0, 0.7, () => paintBadge(pen, power));
            });
          }
        },
      };
    },
  },
  react(event, scene) {
    if (event.type === "ate" && event.kind in POWER_CAPTIONS) {
      return [caption(scene, event.cell, POWER_CAPTIONS[event.kind as Power])];
    }
    if (event.type !== "did" || event.kind !== "saved") return;
    const [place, [[colour]]] = [scene.centre(event.cell), EMBLEMS.shield];
    return [ripple(place, colour, 2, 500), burst(place, [colour, "#fff"], 2, 600)];
  },
};

function pickUp(power: Power): Sprite<Item> {
  return {
    reach: 0.8,
    crumbs: EMBLEMS[power][0][0],
    paint(pen, { since }, { world, look: { glyphs } }) {
      const share = 1 - turnOf(world, since) / LIES;
      if (glyphs) {
        // A ring would blur its outline, so a bar under it runs down instead.
        if (share < 1) line(pen, DARK, 0.1, -share / 2, 0.75, share / 2, 0.75);
        return glyphs[power](pen);
      }
      paintTimer(pen, power, 0.54, share);
      paintBadge(pen, power);
    },
  };
}

function paintBadge(pen: Pen, power: Power): void {
  oval(pen, DARK, 0, 0, 0.48);
  paintPicture(pen, { parts: EMBLEMS[power] });
}

function paintTimer(pen: Pen, power: Power, radius: number, share: number): void {
  pen.beginPath();
  pen.arc(0, 0, radius, -TURN / 4, TURN * (share - 1 / 4));
  dip(pen, DARK, 0.19);
  pen.stroke();
  dip(pen, EMBLEMS[power][0][0], 0.09);
  pen.stroke();
}
