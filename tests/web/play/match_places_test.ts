import { placesInMatch } from "../../../web/play/standings.ts";
import { headline } from "../../../web/text/result.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("a match places by rounds won, and then by the last round", () => {
  assertEquals(placesInMatch([0, 2, 3, 0], [2, 4, 1, 3]), [3, 2, 1, 4]);
  assertEquals(placesInMatch([1, 1, 3], [2, 2, 1]), [2, 2, 1]);
});

Deno.test("only a match of two has its tally in the headline", () => {
  const winner = { role: "you", player: 0 };
  assertEquals([[3, 1], [3, 1, 0]].map((wins) => headline({ kind: "match", winner, wins })), [
    "You win the match, 3–1",
    "You win the match",
  ]);
});
