/** Chromium's offer to install, which the DOM's types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** What the browser has said about installing the app. */
export interface Installer {
  offer?: InstallOffer;
  installed?: boolean;
}

/** Call as the page starts: the browser makes its offer once, and early. */
export function watchInstalling(onChange: () => void): Installer {
  const installer: Installer = {};
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would slide over a game in progress.
    event.preventDefault();
    installer.offer = event as InstallOffer;
    onChange();
  });
  addEventListener("appinstalled", () => {
    installer.installed = true;
    onChange();
  });
  return installer;
}
