// The way to each screen. Nothing else in the tests should know it.
import type { Stage } from "./stage.ts";

/** Presses buttons in turn, each found by its whole name or by a pattern. */
export async function choose(play: Stage, ...names: (string | RegExp)[]): Promise<void> {
  for (const name of names) {
    // The last screen stays up while the next one loads, and can have a button of the same name.
    await play.settle();
    await play.page.getByRole("button", { name, exact: true }).first().press("Enter");
  }
  await play.settle();
}

/** The buttons that lead from Home to each screen. */
export const WAYS = {
  home: [],
  journey: [/^Journey/],
  feats: [/^Looks/, /^Feats/],
  classic: [/^Classic/],
  chase: [/^Chase/],
  duel: [/^Duel/],
  daily: [/^Daily/],
  together: [/^Together/],
  own: [/^Classic/, /^Own board/],
  unfinished: [/^Unfinished/],
  scores: [/^Scores/],
  replays: [/^Replays/],
  link: [/^Replays/, /link/],
  settings: [/^Settings/],
  create: [/^Create/],
  looks: [/^Looks/],
};

/** Goes to a screen from any other, by way of Home. */
export async function visit(play: Stage, place: keyof typeof WAYS): Promise<void> {
  while (await play.screen() !== "home") await choose(play, /^(Menu|Back|Close|Map)$/);
  await choose(play, ...WAYS[place]);
  // A room's address changes as it opens, which would spoil a reload that had begun.
  if (place === "together") await play.page.locator(".party, .empty[role=alert]").waitFor();
}

/** Goes on with what was last played, or by way of its sheet begins a game. */
export async function startGame(play: Stage, game: keyof typeof WAYS = "home"): Promise<void> {
  await visit(play, game);
  await choose(play, "Play");
}

/** Ticks one option of a group on a sheet or in Settings. */
export async function pick(play: Stage, group: string | RegExp, option: string | RegExp) {
  await play.page.getByRole("group", { name: group }).getByLabel(option).check();
  await play.settle();
}

/** Gives a function that pastes a text and opens it. */
export async function openPasting(play: Stage): Promise<(text: string) => Promise<void>> {
  await visit(play, "link");
  const field = play.page.getByRole("textbox", { name: /paste/i });
  return async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
}
