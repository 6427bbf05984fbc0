// What is done in the same way under either version.
import { Buffer } from "node:buffer";
import { phone } from "../browser/harness/mod.ts";
import { Stage } from "../browser/harness/stage.ts";
import { releasedPart } from "../support/released.ts";

/** Runs in the page: time passes as ever, from noon on the day that a cookie names. */
function calendar() {
  const { now } = Date;
  globalThis.Date = class extends Date {
    constructor(...parts) {
      super(...parts.length ? parts : [Date.now()]);
    }
    static now() {
      const [, shift = 0] = location.host && document.cookie.match(/shift=(-?\d+)/) || [];
      return now() + Number(shift);
    }
  };
}

/** Sets the date for every tab of a profile. */
export function setDate({ page }: Stage, date: string): Promise<void> {
  const shift = Date.parse(`${date}T12:00Z`) - Date.now();
  return page.context().addCookies([{ name: "shift", value: String(shift), url: page.url() }]);
}

export function newProfile(fixture, more = {}): Promise<Stage> {
  const device = { ...phone(390, 844, 1), locale: "en-US", timezoneId: "UTC", ...more };
  return Stage.open(fixture, "", { device, mocks: [calendar], serviceWorkers: "allow" });
}

/** The game on screen, in the fields that both versions have. */
export async function position(play: Stage) {
  return releasedPart(await play.snapshot());
}

/** Where the replay on screen ends. */
export async function endOfReplay(play: Stage) {
  await play.page.getByRole("slider").press("End");
  return position(play);
}

/** Presses Export, in Settings. */
export async function exportBackup(play: Stage): Promise<string> {
  const download = play.page.waitForEvent("download");
  await play.button("Export").press("Enter");
  return Deno.readTextFile(await (await download).path());
}

/** Imports a file, in Settings, and gives what the app says of it. */
export async function importBackup(play: Stage, text: string): Promise<string> {
  const chooser = play.page.waitForEvent("filechooser");
  await play.button("Import").press("Enter");
  const buffer = Buffer.from(text);
  await (await chooser).setFiles({ name: "snake.json", mimeType: "application/json", buffer });
  const outcome = play.page.locator("snake-backup [role=status]");
  return outcome.filter({ hasText: /\.$/ }).innerText();
}
