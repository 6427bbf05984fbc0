import { isSafari, isStandalone } from "./device.ts";

/**
 * How long the browser keeps what the app stores: until the player clears it, until the device is
 * short of space, or for seven days without a visit.
 */
export type Persistence = "kept" | "while there is room" | "seven days";

/** What holds now, which follows from the browser's last answer to `persist()`. */
export function persistence(): Promise<Persistence> {
  return judge(navigator.storage?.persisted?.());
}

/** Asks the browser to keep the data. Firefox puts the question to the player. */
export function askToPersist(): Promise<Persistence> {
  return judge(navigator.storage?.persist?.());
}

async function judge(answer?: Promise<boolean>): Promise<Persistence> {
  if (await answer?.catch(() => false)) return "kept";
  return isSafari() && !isStandalone() ? "seven days" : "while there is room";
}
