import { html, nothing, type TemplateResult } from "lit";
import { isIos, isStandalone } from "../platform/device.ts";
import { INSTALL, OFFLINE_REASONS } from "../text/install.ts";
import type { App } from "./app.ts";

export function isInstalled({ installer }: App): boolean {
  return !!installer.installed || isStandalone();
}

/** Only where the browser has offered to install the app. */
export function installButton(app: App): TemplateResult | undefined {
  const { installer } = app;
  const { offer } = installer;
  if (!offer || isInstalled(app)) return;
  const install = () => {
    // An offer can be used once, whatever the answer.
    installer.offer = undefined;
    app.redraw();
    // A press that the browser does not count as a gesture leaves it unused.
    offer.prompt().catch(() => {
      installer.offer ??= offer;
      app.redraw();
    });
  };
  return html`<button @click=${install}>${INSTALL.button}</button>`;
}

export function installSteps(): string {
  return isIos() ? INSTALL.ios : INSTALL.other;
}

/** How to put the game on the home screen, or why that cannot be. */
export function installAdvice(app: App): unknown {
  const needsSteps = !isInstalled(app) && !app.installer.offer;
  const advice = OFFLINE_REASONS[app.offline.state] ?? (needsSteps && installSteps());
  return html`${advice ? html`<small>${advice}</small>` : nothing} ${installButton(app)}`;
}
