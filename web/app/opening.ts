import { resume } from "../screens/actions.ts";
import type { App } from "../screens/app.ts";
import { NOT_LOADED } from "../text/app.ts";
import { canShow, loadPages } from "./screens.ts";

/** Goes where the app should open: to what its address asks for, or to an unfinished game. */
export async function openFirstScreen(app: App): Promise<void> {
  const { search, hash } = location;
  if (hash && await followFragment(app, hash)) return;
  if (search && await followQuery(app, search)) return;
  const [latest] = app.store.unfinished();
  const { screen, screens } = app.trail;
  if (!search && !hash && screen !== "home" && canShow(app)) {
    // A reload stays on its page, and Back still leads to the game that was behind it.
    if (latest && screens.includes("play")) await app.session.resume(latest);
    return;
  }
  if (latest && await resume(app, latest)) return;
  // This takes a bad or foreign address out of the history.
  if (search || hash) app.trail.show("home");
}

/** Says whether the fragment has been dealt with. One that could not be read yet stays. */
export async function followFragment(app: App, hash: string): Promise<boolean> {
  const replays = await loadPages().catch(() => app.say(NOT_LOADED));
  return !replays || await replays.followFragment(app, hash);
}

async function followQuery(app: App, search: string): Promise<boolean> {
  const links = await import("../screens/query_link.ts").catch(() => app.say(NOT_LOADED));
  try {
    return !links || await links.playQuery(app, search);
  } catch (error) {
    app.say((error as Error).message);
    return false;
  }
}
