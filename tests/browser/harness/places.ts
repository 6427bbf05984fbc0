// The way to each part of the app that tests of devices and links need.
import { choose } from "./keeping.ts";
import type { Stage } from "./stage.ts";

export const openFrontPage = (play: Stage) => choose(play, "Menu");
export const openSettings = (play: Stage) => choose(play, "Menu", "Settings");

/** Gives a function that pastes a text and opens it. */
export async function openPasting(play: Stage): Promise<(text: string) => Promise<void>> {
  await openFrontPage(play);
  await play.page.locator("summary", { hasText: /link/i }).press("Enter");
  const field = play.page.getByRole("textbox", { name: /paste/i });
  return async (text) => {
    await field.fill(text);
    await field.press("Enter");
  };
}
