// Release 1.0, worked through its own screens.
import { forage } from "../browser/harness/foraging.ts";
import { stored } from "../browser/harness/keeping.ts";
import type { Stage } from "../browser/harness/stage.ts";
import { exportBackup, position, setDate } from "./device.ts";

export const OWN_BOARD = { Width: "4", Height: "3", "Food list": "[[1,0],[2,0]]" };

/** Presses buttons in turn. The page behind a dialog can have one of the same name. */
export async function press({ page }: Stage, ...names: (string | RegExp)[]): Promise<void> {
  const front = page.locator("dialog[open], snake-app:not(:has(dialog)) main");
  for (const name of names) {
    await front.getByRole("button", { name, exact: true }).first().press("Enter");
  }
}

export async function openMenu(play: Stage): Promise<void> {
  const { page } = play;
  if (await page.locator("dialog.games").count()) return;
  if (await page.locator("dialog.sheet").count()) await press(play, "Close");
  await press(play, "Menu");
  await page.locator("dialog.games").waitFor();
}

export async function begin(play: Stage, ...way: (string | RegExp)[]): Promise<void> {
  await openMenu(play);
  await press(play, ...way);
  await play.page.locator("dialog.sheet").waitFor({ state: "detached" });
}

export function pick({ page }: Stage, group: string, option: string): Promise<void> {
  return page.getByRole("group", { name: group }).getByLabel(option).check();
}

/** Lets the game run to its end, and takes its link. */
export async function finish(play: Stage) {
  await play.result();
  const end = await position(play);
  await press(play, "Share");
  const link = await play.page.getByRole("textbox", { name: /^Link/ }).inputValue();
  return { end, link };
}

/** A player's whole history. Gives all that it leaves behind. */
export async function makeHistory(play: Stage) {
  const { page } = play;
  const [finished, unfinished] = [[], []];
  const playOut = async (score, ...way) => {
    await begin(play, ...way);
    await forage(play, score);
    finished.push(await finish(play));
  };
  const leave = async (...way) => {
    await begin(play, ...way);
    await forage(play, 1);
    await play.press("p");
    await play.runToPhase("paused");
    unfinished.push(await position(play));
  };

  await setDate(play, "2026-12-24");
  for (const game of [/^Classic Eat/, /^Chase Eat/, /^Duel Outlast/]) await playOut(1, game);
  await playOut(1, "Daily", /^Play today/);
  // The later version deals another board for this date.
  await setDate(play, "2026-12-27");
  await playOut(1, "Daily", /^Play today/);

  await openMenu(play);
  await press(play, "Own board");
  for (const [label, text] of Object.entries(OWN_BOARD)) await page.getByLabel(label).fill(text);
  await pick(play, "Speed", "Slow");
  await press(play, "Play");
  await forage(play, 2);
  finished.push(await finish(play));

  await openMenu(play);
  await pick(play, "Speed", "Fast");
  await pick(play, "Duel against", "Easy");
  await page.getByRole("group", { name: "Classic board" }).getByRole("radio").first().check();
  await page.locator("summary", { hasText: "Twists" }).click();
  for (const name of [/^Portals/, /^Feast/]) await page.getByRole("switch", { name }).check();
  for (const game of [/^Classic Eat/, /^Duel Outlast/]) await playOut(2, game);

  await leave(/^Classic Best/);
  await leave(/^Chase Eat/);
  await leave(/^Duel Best/);
  await leave("Daily", /^Play today/);

  await openMenu(play);
  await press(play, "Settings");
  for (const name of ["Sound", "Vibration"]) await page.getByRole("switch", { name }).uncheck();
  await pick(play, "Theme", "Dark");
  await pick(play, "Swipe sensitivity", "High");
  await pick(play, "On-screen pad", "Left hand");
  const backup = await exportBackup(play);
  await press(play, "Back", "Scores");
  const bests = await page.locator(".entry > b").allInnerTexts();
  const [games] = await page.locator(".figures dd").allInnerTexts();
  await press(play, "Back");
  return { finished, unfinished, bests, games, backup, storage: await stored(play) };
}
