/** Those who want the screen on. */
const holders = new Set<unknown>();
let lock: WakeLockSentinel | undefined;
let isAsking = false;

/** Keeps the screen on, where the browser can, for as long as any `holder` wants it. */
export function keepAwake(holder: unknown, wanted: boolean): void {
  if (wanted === holders.has(holder)) return;
  if (wanted) holders.add(holder);
  else holders.delete(holder);
  settle();
}

// Safari grants the lock only to a tap or a key, never to a swipe, and every browser takes it away
// from a hidden page.
for (const type of ["pointerup", "click", "keydown", "visibilitychange"]) {
  addEventListener(type, settle, { capture: true });
}

async function settle(): Promise<void> {
  if (holders.size > 0 && (!lock || lock.released) && !isAsking) {
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (holders.size === 0) {
    lock?.release();
    lock = undefined;
  }
}
