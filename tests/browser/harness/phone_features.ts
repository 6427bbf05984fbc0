// Mocks of what only a phone has. Each keeps the rules of its specification, and runs in the page.

/** Web Share. The test answers the sheet with `sheet.close()` or `sheet.close("AbortError")`. */
export function mockShareSheet() {
  if (!location.host) return;
  const refuse = (name) => Promise.reject(new DOMException("", name));
  navigator.canShare = ({ files }) => !files || !globalThis.takesNoFiles;
  navigator.share = (data) => {
    if (globalThis.sheet) return refuse("InvalidStateError");
    // Safari's activation is brief, so the call must come in the tap itself.
    if (!globalThis.event?.isTrusted) return refuse("NotAllowedError");
    if (!navigator.canShare(data)) return Promise.reject(new TypeError());
    return new Promise((resolve) => {
      const close = (error) => (globalThis.sheet = undefined, resolve(error && refuse(error)));
      globalThis.sheet = { data, close };
    });
  };
  globalThis.copied = [];
  navigator.clipboard.writeText = (text) =>
    globalThis.hasNoClipboard ? refuse("NotAllowedError") : Promise.resolve(copied.push(text));
}

/** Chromium's `beforeinstallprompt`. `offerInstall` says whether the page held back the banner. */
export function mockInstalling() {
  globalThis.prompts = 0;
  globalThis.offerInstall = (outcome) => {
    const offer = new Event("beforeinstallprompt", { cancelable: true });
    let isUsed = false;
    offer.prompt = () => {
      if (isUsed) return Promise.reject(new DOMException("", "InvalidStateError"));
      if (!globalThis.event?.isTrusted) {
        return Promise.reject(new DOMException("", "NotAllowedError"));
      }
      isUsed = true;
      prompts++;
      if (outcome === "accepted") dispatchEvent(new Event("appinstalled"));
      return Promise.resolve({ outcome });
    };
    return !dispatchEvent(offer);
  };
}

/** Screen Wake Lock: a hidden page loses its locks and is given none. `locks` are those held. */
export function mockWakeLock() {
  if (!location.host) return;
  globalThis.locks = new Set();
  navigator.wakeLock.request = () => {
    if (document.hidden || globalThis.isLowOnBattery) {
      return Promise.reject(new DOMException("", "NotAllowedError"));
    }
    const lock = Object.assign(new EventTarget(), {
      released: false,
      release() {
        lock.released = true;
        if (locks.delete(lock)) lock.dispatchEvent(new Event("release"));
        return Promise.resolve();
      },
    });
    locks.add(lock);
    return Promise.resolve(lock);
  };
  addEventListener("visibilitychange", () => {
    if (document.hidden) locks.forEach((lock) => lock.release());
  }, true);
}

/** Vibration, which Chromium refuses, with an error, until the page has been tapped. */
export function mockVibration() {
  globalThis.buzzes = [];
  // Whatever a test evaluates would count as a tap.
  const activation = { hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: activation });
  addEventListener("click", () => activation.hasBeenActive = true, true);
  navigator.vibrate = (pattern) => {
    if (activation.hasBeenActive) buzzes.push(pattern);
    else console.error("Blocked call to navigator.vibrate");
    return activation.hasBeenActive;
  };
}
