// Getting ready, while the player looks at the first screen, for whatever follows it.
import { render } from "lit";
import { nextTask } from "../platform/next_task.ts";
import { loadPanels } from "../screens/play/faces.ts";
import { SCREENS } from "./screens.ts";
import type { AppState } from "./state.ts";

const SHEETS = ["journey", "classic", "chase", "duel", "daily", "settings"] as const;
const LISTS = ["replays", "scores"] as const;

/** For an app whose parts cost no download. `reading` settles once its storage has been checked. */
export async function lookAhead(app: AppState, reading: Promise<unknown>): Promise<void> {
  await nextTask();
  if (app.trail.screen === "play") {
    await app.preload(loadPanels);
    await app.session.goOn(() => {});
  } else if (app.trail.screen === "home") {
    await Promise.all([
      reading,
      ...[...SHEETS, ...LISTS].map((name) => app.preload(SCREENS[name])),
    ]);
    await rehearseLists(app);
  }
}

/** A list's first drawing is by far its slowest, for its dates and templates. So it is off the page. */
async function rehearseLists(app: AppState): Promise<void> {
  for (const name of LISTS) {
    await nextTask();
    if (app.trail.screen !== "home") return;
    render(app.part(SCREENS[name])?.(app), document.createElement("div"));
  }
}
