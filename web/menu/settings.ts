import { html, nothing, type TemplateResult } from "lit";
import type { Settings } from "../data/types.ts";
import { canVibrate } from "../platform/device.ts";
import type { MenuContext } from "./context.ts";
import { choice, toggle } from "./fields.ts";
import "./backup.ts";
import "./persistence.ts";

const THEMES = { auto: "System", light: "Light", dark: "Dark" };
const SENSITIVITIES = { low: "Low", normal: "Normal", high: "High" };
const PADS = { off: "Off", left: "Left hand", right: "Right hand" };

export function settingsPage({ session }: MenuContext): TemplateResult {
  const { theme, sensitivity, pad, sound, vibration } = session.settings;
  const set = <K extends keyof Settings>(key: K) => (value: Settings[K]) =>
    session.changeSettings({ [key]: value });
  return html`
    <div>
      ${toggle("Sound", "", sound, set("sound"))}
      ${canVibrate() ? toggle("Vibration", "", vibration, set("vibration")) : nothing}
    </div>
    ${choice("Theme", THEMES, theme, set("theme"))}
    ${choice("Swipe sensitivity", SENSITIVITIES, sensitivity, set("sensitivity"))}
    ${choice("On-screen pad", PADS, pad, set("pad"))}
    <snake-backup .session=${session}></snake-backup>
    <snake-persistence></snake-persistence>
  `;
}
