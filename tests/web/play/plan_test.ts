import { checkOptions } from "../../../core/game/options.ts";
import { DEFAULT_SETTINGS } from "../../../web/data/defaults.ts";
import { planFor, watchPlan } from "../../../web/play/plan.ts";
import { gameName } from "../../../web/text/names.ts";
import { assertEquals } from "../../assert.ts";
import "./support.ts";

const SETTINGS = { ...DEFAULT_SETTINGS, twists: ["wrap", "feast", "rush"] };

Deno.test("a game is planned only with the twists that change it", () => {
  const twists = (mode, more) => planFor(mode, { ...SETTINGS, ...more }).options.twists;
  assertEquals(twists("classic"), ["wrap", "feast", "rush"]);
  assertEquals(twists("classic", { speed: "step" }), ["wrap", "feast"]);
  assertEquals(twists("duel"), ["wrap", "rush"]);
  assertEquals(twists("chase"), []);
  assertEquals(watchPlan(SETTINGS).options.twists, []);
});

Deno.test("a twist that a link or an old record holds to no effect is not named", () => {
  const named = (options) =>
    gameName(checkOptions({ seed: 1, twists: SETTINGS.twists, ...options }))
      .match(/wrap|feast|rush/gi).join().toLowerCase();
  assertEquals(named({ mode: "duel" }), "wrap,rush");
  assertEquals(named({ mode: "classic", speed: "step" }), "wrap,feast");
});
