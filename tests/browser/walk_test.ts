// Every screen and state, on every size: upright in the light theme, and sideways in the dark.
import { assertEquals } from "../assert.ts";
import { browserTest } from "./harness/mod.ts";
import { Inspector } from "./walk/inspector.ts";
import { SIDEWAYS, UPRIGHT } from "./walk/screens.ts";
import { LEGS } from "./walk/tour.ts";

// Turning the screen would pause a game, so each way up is a walk of its own.
for (
  const [way, screens, theme] of [["upright", UPRIGHT, "light"], ["sideways", SIDEWAYS, "dark"]]
) {
  for (const [name, leg] of Object.entries(LEGS)) {
    browserTest(`${name}, ${way}: all fits, nothing overlaps, and axe passes`, async (fixture) => {
      const inspector = new Inspector(fixture, screens, theme);
      await leg(inspector);
      assertEquals(inspector.faults, [], inspector.faults.join("\n"));
    });
  }
}
