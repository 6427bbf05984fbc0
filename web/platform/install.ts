/** Chromium's offer to install, which the DOM's types leave out. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Works out how the app can be put on the home screen in this browser. */
export class Installer {
  #onChange: () => void;
  #offer?: InstallOffer;
  #installed = matchMedia("(display-mode: standalone)").matches;

  /** Make one as the page starts: the browser makes its offer once, and early. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
    addEventListener("beforeinstallprompt", (event) => {
      // The browser's own banner would slide over a game in progress.
      event.preventDefault();
      this.#offer = event as InstallOffer;
      onChange();
    });
    addEventListener("appinstalled", () => {
      this.#installed = true;
      onChange();
    });
  }

  get way(): "installed" | "button" | "ios" | "insecure" | "browser-menu" {
    if (!isSecureContext) return "insecure";
    if (this.#installed) return "installed";
    if (this.#offer) return "button";
    return isIos() ? "ios" : "browser-menu";
  }

  /** Shows the browser's install dialog. Call it from a tap, while `way` is "button". */
  async prompt(): Promise<void> {
    const offer = this.#offer;
    // An offer can be used once, whatever the answer.
    this.#offer = undefined;
    this.#onChange();
    await offer?.prompt();
  }
}

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 0);
}
