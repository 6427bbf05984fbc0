import { createEngine } from "../../../core/game/create.ts";
import { POWERS } from "../../../core/twists/powers.ts";
import { twinSkin } from "../../../web/paint/art/mirror.ts";
import { poison } from "../../../web/paint/art/poison.ts";
import { powers } from "../../../web/paint/art/powers.ts";
import { caption } from "../../../web/paint/effects/caption.ts";
import { DEFAULT_CHOICE, lookFor } from "../../../web/paint/look.ts";
import { SNAKES } from "../../../web/paint/looks/catalog.ts";
import { Scene } from "../../../web/paint/scene.ts";
import { TWIST_WORDS } from "../../../web/text/twists.ts";
import { assert, assertEquals, assertMatch } from "../../assert.ts";

const BY_DAY = { dark: false, forced: false, calm: false };

function sceneWith(head = [4, 4], heading = "R", turned = false) {
  const layout = { snakes: [{ cells: [head], heading }], food: [] };
  const game = createEngine({ mode: "classic", seed: 1, width: 12, height: 12, layout });
  const scene = new Scene({ game, turned }, lookFor(DEFAULT_CHOICE, BY_DAY));
  scene.cellSize = 30;
  return scene;
}

/** What an effect writes half way through, and how opaquely. */
function written(effect) {
  const seen = {};
  const pen = new Proxy({ fillText: (text) => seen.text = text }, {
    get: (pen, name) => pen[name] ?? (() => {}),
    set: (_, name, value) => (seen[name] = value, true),
  });
  effect.paint(pen, 0.5);
  return seen;
}

Deno.test("a caption is clear of the head, wherever that is and whichever way it goes", () => {
  for (let cell = 0; cell < 144; cell++) {
    for (const heading of "URDL") {
      for (const turned of [false, true]) {
        const scene = sceneWith([Math.floor(cell / 12), cell % 12], heading, turned);
        const effect = caption(scene, cell, "+9");
        const [x, y] = scene.centre(cell);
        const what = `${cell} ${heading} ${turned}`;
        assert(Math.hypot(effect.place[0] - x, effect.place[1] - y) > 1.2, what);
        assertEquals(written(effect).globalAlpha, 1, what);
      }
    }
  }
});

Deno.test("a pick-up says its name when it is taken", () => {
  for (const kind of POWERS) {
    const [effect] = powers.react({ type: "ate", player: 0, kind, cell: 52 }, sceneWith());
    assertMatch(written(effect).text, new RegExp(`^${kind}: .`, "i"));
  }
});

Deno.test("a toadstool shows no loss of points at a score of 0", () => {
  const scene = sceneWith();
  const said = () =>
    written(poison.react({ type: "ate", player: 0, kind: "toadstool", cell: 52 }, scene)[0]).text;
  assertMatch(said(), /^\D+$/);
  scene.world.players[0].score = 1;
  assertMatch(said(), /3/);
});

Deno.test("the twin is a paler copy of any snake", async () => {
  for (const snake in SNAKES) {
    const look = await lookFor({ ...DEFAULT_CHOICE, snake }, BY_DAY);
    const [own, twin] = [look.skins[0], twinSkin(look)];
    assertEquals(twin.pattern, own.pattern);
    for (const part of ["body", "rim"]) {
      assertMatch(twin[part], /^#[\da-f]{6}$/);
      assert(twin[part] > own[part], `${part} of ${snake}`);
    }
  }
});

Deno.test("every twist's line is short", () => {
  for (const { line } of Object.values(TWIST_WORDS)) assert(line.length <= 44, line);
});
