import { html, nothing, type TemplateResult } from "lit";
import type { Settings } from "../../data/types.ts";
import { canVibrate } from "../../platform/device.ts";
import { HOME, OFFLINE_STATES } from "../../text/home.ts";
import { SETTINGS } from "../../text/settings.ts";
import { OPEN_LINK } from "../../text/sharing.ts";
import { choice, toggle } from "../../ui/fields.ts";
import "../../ui/persistence.ts";
import type { App } from "../app.ts";
import { installAdvice } from "../installing.ts";
import { page } from "../page.ts";
import "./backup.ts";

export function settingsPage(app: App): TemplateResult {
  const { theme, sensitivity, pad, sound, music, vibration } = app.settings;
  const set = <K extends keyof Settings>(key: K) => (value: Settings[K]) =>
    app.choose({ [key]: value });
  return page(
    app,
    HOME.settings,
    html`
      <div>
        ${toggle(SETTINGS.sound, sound, set("sound"))}
        ${sound ? toggle(SETTINGS.music, music, set("music")) : nothing}
        ${canVibrate() ? toggle(SETTINGS.vibration, vibration, set("vibration")) : nothing}
      </div>
      ${choice(SETTINGS.theme, SETTINGS.themes, theme, set("theme"))}
      ${choice(SETTINGS.sensitivity, SETTINGS.sensitivities, sensitivity, set("sensitivity"))}
      ${choice(SETTINGS.pad, SETTINGS.pads, pad, set("pad"))}
      <button @click=${() => app.trail.show("link")}>${OPEN_LINK.title}</button>
      <small>${OPEN_LINK.label}.</small>
      <snake-backup .app=${app}></snake-backup>
      <snake-persistence></snake-persistence>
      <section><h2>${OFFLINE_STATES[app.offline.state]}</h2>${installAdvice(app)}</section>
    `,
  );
}
