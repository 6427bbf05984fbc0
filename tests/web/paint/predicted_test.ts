import { createEngine } from "../../../core/game/create.ts";
import { DEFAULT_CHOICE, lookFor } from "../../../web/paint/look.ts";
import { distinctSnakes } from "../../../web/paint/looks/distinct.ts";
import { SNAKES } from "../../../web/paint/looks/snakes.ts";
import { Scene } from "../../../web/paint/scene.ts";
import { PredictedCreature } from "../../../web/paint/snake/predicted.ts";
import { Likeness } from "../../../web/play/room/likeness.ts";
import { assert, assertEquals } from "../../assert.ts";

const FRAME = 1000 / 60;
const LOOK = lookFor(DEFAULT_CHOICE, { dark: false, forced: false, calm: false });

const opening = () =>
  createEngine({
    mode: "duel",
    seed: 1,
    layout: { snakes: [{ cells: [[9, 5], [9, 4], [9, 3], [9, 2]], heading: "R" }], food: [] },
  });

/** Where the head shows on each frame of a second. `gameAt` gives the game as it is known then. */
function headPlaces(gameAt) {
  const likeness = new Likeness(opening());
  const view = { game: likeness.game };
  const scene = new Scene(view, LOOK);
  const creature = new PredictedCreature(scene, scene.world.players[0], LOOK.skins[0]);
  return Array.from({ length: 60 }, (_, frame) => {
    likeness.follow(gameAt(frame * FRAME));
    scene.beginFrame(view, frame * FRAME);
    creature.update();
    return creature.place;
  });
}

/** A game in which the snake is told something after 320 ms, which becomes known `delay` later. */
const told = (act, delay) => (time) => {
  const game = opening();
  game.advance(Math.min(time, 320));
  if (time >= 320 + delay) act(game);
  game.advance(Math.max(0, time - 320));
  return game;
};

const apart = ([x, y], [toX, toY]) => Math.hypot(toX - x, toY - y);

Deno.test("a snake that is corrected never jumps, and is soon in its true place", () => {
  const acts = {
    "a turn": (game) => game.steer(0, "D"),
    "two turns": (game) => [..."DL"].forEach((way) => game.steer(0, way)),
    "more speed": (game) => [1, 1].forEach((by) => game.changeSpeed(0, by)),
  };
  for (const [name, act] of Object.entries(acts)) {
    const truth = headPlaces(told(act, 0));
    for (const delay of [100, 200, 300]) {
      const places = headPlaces(told(act, delay));
      const leap = Math.max(...places.slice(1).map((place, n) => apart(place, places[n])));
      assert(leap < 0.55, `${name}, ${delay} ms late: ${leap} cells in a frame`);
      const settled = Math.ceil((320 + delay + 180) / FRAME);
      assert(apart(places[settled], truth[settled]) < 0.01, `${name}, ${delay} ms late`);
    }
  }
});

Deno.test("whatever four players wish for, their snakes differ in hue and in pattern", () => {
  assertEquals(
    distinctSnakes(["bluebell", "bluebell", "tiger", "constructor"]),
    ["bluebell", "orchid", "tiger", "pearl"],
  );
  for (const one of Object.keys(SNAKES)) {
    for (const other of Object.keys(SNAKES)) {
      const skins = distinctSnakes([one, other, one, undefined]).map((id) => SNAKES[id]);
      for (const part of ["hue", "pattern"]) {
        assertEquals(new Set(skins.map((skin) => skin[part])).size, 4, `${one} and ${other}`);
      }
    }
  }
});
