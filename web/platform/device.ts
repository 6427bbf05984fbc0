// What no test of a feature can tell.

/** An iPad calls itself a Macintosh, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 0);
}

/** Every browser on iOS is Safari inside. */
export function isSafari(): boolean {
  return isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);
}

/** Whether this is the installed app, and not a tab. */
export function isStandalone(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** Firefox for Android and desktop Chrome both have `vibrate`, and neither does anything. */
export function canVibrate(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return "vibrate" in navigator && maxTouchPoints > 0 && !userAgent.includes("Firefox");
}
