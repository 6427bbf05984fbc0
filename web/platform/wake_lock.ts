let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on while `wanted`, where the browser can. A refusal only lets it dim. */
export function keepAwake(wanted: boolean): void {
  if (wanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
    return;
  }
  lock?.then((held) => held?.release());
  lock = undefined;
}
