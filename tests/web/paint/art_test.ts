import { Random } from "../../../core/base/random.ts";
import { createEngine } from "../../../core/game/create.ts";
import { createLevel, LEVELS, parseLevel } from "../../../core/levels/mod.ts";
import { TWIST_NAMES } from "../../../core/twists/catalog.ts";
import { spriteOf } from "../../../web/paint/art.ts";
import { layOutBadges } from "../../../web/paint/art/numbers.ts";
import { artFor, loadArt } from "../../../web/paint/load.ts";
import { DEFAULT_CHOICE, lookFor } from "../../../web/paint/look.ts";
import { assert, assertEquals } from "../../assert.ts";

const look = lookFor(DEFAULT_CHOICE, { dark: false, forced: false, calm: false });

Deno.test("plain Classic and Duel wait for no art", () => {
  for (const mode of ["classic", "duel"]) {
    assertEquals(loadArt({ game: createEngine({ mode, seed: 1 }) }, look), undefined);
  }
});

Deno.test("every kind that a game or a twist puts on the board has a sprite", async () => {
  const kinds = new Set();
  const games = TWIST_NAMES.map((name) => ({ mode: "classic", twists: [name] }));
  for (const options of [{ mode: "chase" }, ...games]) {
    const game = createEngine({ ...options, seed: 1 });
    await loadArt({ game }, look);
    assertEquals(loadArt({ game }, look), undefined);
    const scene = { arts: artFor({ game }, look) };
    for (let move = 0; move < 300 && game.status === "playing"; move++) {
      const { board, items, movers, players: [{ snake }] } = game.world;
      const groups = { tiles: board.tiles.values(), items: items.all, movers };
      for (const [group, pieces] of Object.entries(groups)) {
        for (const { kind: { name } } of pieces) {
          assert(spriteOf(scene, group, name), `${name} has no sprite`);
          kinds.add(name);
        }
      }
      const cost = (heading) => {
        const cell = board.next(snake.head, heading);
        const isBarred = board.stops(cell) || board.occupancy.has(cell);
        return isBarred ? 1000 : board.distance(cell, items.all[0]?.cell ?? 0);
      };
      game.command(0, [0, 1, 2, 3].sort((a, b) => cost(a) - cost(b))[0]);
      game.step();
    }
  }
  for (const name of ["apple", "number", "monster", "block", "portal", "bonus"]) {
    assert(kinds.has(name), name);
  }
});

Deno.test("everything that a level opens with has a sprite", async () => {
  for (const level of [parseLevel("M.*\n...\n.@."), ...LEVELS]) {
    const game = createLevel(level);
    await loadArt({ game }, look);
    const scene = { arts: artFor({ game }, look) };
    const { board, items, movers } = game.world;
    const groups = { tiles: board.tiles.values(), items: items.all, movers };
    for (const [group, pieces] of Object.entries(groups)) {
      for (const { kind: { name } } of pieces) assert(spriteOf(scene, group, name), name);
    }
  }
});

Deno.test("Chase's numbers never overlap or leave the board, and fill their cells at least", () => {
  const random = new Random(1);
  for (let trial = 0; trial < 2000; trial++) {
    // A small board crowds them.
    const side = random.between(3, 9);
    const cells = new Set(Array.from({ length: 9 }, () => random.below(side * side)));
    const places = [...cells].map((cell) => [cell % side + 0.5, Math.floor(cell / side) + 0.5]);
    const badges = layOutBadges(places, 0.8, [side, side]);
    badges.forEach(({ place: [x, y], radius }, index) => {
      const what = `${index} of ${JSON.stringify(places)}`;
      assert(radius >= 0.5 - 1e-9, `${radius}: ${what}`);
      assert(Math.min(x, y, side - x, side - y) >= radius - 1e-9, what);
      assert(Math.abs(x - places[index][0]) < 0.5 && Math.abs(y - places[index][1]) < 0.5, what);
      for (const other of badges.slice(0, index)) {
        assert(
          Math.hypot(x - other.place[0], y - other.place[1]) >= radius + other.radius - 1e-9,
          what,
        );
      }
    });
  }
  assertEquals(layOutBadges([[0.5, 0.5], [5.5, 5.5]], 0.8, [25, 25]).map(({ radius }) => radius), [
    0.8,
    0.8,
  ]);
});
