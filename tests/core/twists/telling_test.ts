import { assertEquals } from "../../assert.ts";
import { play, start } from "../support/picture.ts";

/** What the twists tell of on each move. */
function told(picture, twists, moves) {
  const game = start("classic", picture, { twists });
  const news = game.world.journal.reader();
  return [...moves].map((way) => {
    play(game, way);
    return news().filter(({ type }) => type === "did").map(({ kind }) => kind).join();
  });
}

Deno.test("a head is heard as it crosses an edge or goes through a portal", () => {
  assertEquals(told("A @ . @ . .", ["wrap", "portals"], "RRR"), ["portal", "", "edge"]);
});

Deno.test("rush and night are heard every few foods", () => {
  assertEquals(told("A * * * * * .", ["rush", "night"], "RRRRR"), ["", "", "", "hoot", "faster"]);
});
