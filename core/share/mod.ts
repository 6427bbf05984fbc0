/**
 * A game as a link, and back. The whole game is inside the link, so no server keeps anything.
 *
 * ```ts
 * import { createGame } from "../mod.ts";
 *
 * const game = createGame({ mode: "classic", seed: 7 });
 * game.steer(0, "R");
 * game.step();
 * const copy = await fromLink(await toLink(game, "https://example.org/snake/"));
 * if (copy.hash() !== game.hash()) throw new Error("a link gives the same game back");
 * ```
 *
 * @module
 */
import { refuse } from "../base/check.ts";
import { restore } from "../game/create.ts";
import { Engine } from "../game/engine.ts";
import type { Game } from "../game/game.ts";
import { packLink, unpackLink } from "./link.ts";
import { withLinkErrors } from "./link_error.ts";

/** A link that opens the game so far as a replay, in the app at the address `base`. */
export async function toLink(game: Game, base: string): Promise<string> {
  if (!(game instanceof Engine)) refuse("game", "one from createGame or createLevel", game);
  if (typeof base !== "string") refuse("base", "the app's address as text", base);
  return await withLinkErrors(() => packLink(game.record(), base));
}

/** The game in a link, played to its end. A bad link throws a `RangeError` that says why. */
export async function fromLink(link: string): Promise<Game> {
  if (typeof link !== "string") refuse("link", "text", link);
  return await withLinkErrors(async () => restore(await unpackLink(link)));
}
