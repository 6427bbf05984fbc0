// Settings are read field by field, and what is not understood stays in storage as it is.
import * as v from "valibot";
import { SPEEDS } from "../../core/state/clock.ts";
import { MAZES, TWIST_NAMES } from "../../core/twists/catalog.ts";
import { STORAGE } from "../text/storage.ts";
import { DEFAULT_SETTINGS } from "./defaults.ts";
import type { Shelf } from "./shelf.ts";
import { RIVALS, type Settings } from "./types.ts";

/**
 * What release 1.0 reads, so never add to it. That release drops other fields from the `settings`
 * entry, and calls all of it damaged for one other value, so those get a `setting` entry each.
 */
const RELEASED = {
  theme: v.picklist(["auto", "light", "dark"]),
  board: v.picklist(["small", "medium", "large"]),
  speed: v.picklist(["slow", "normal", "fast", "step"]),
  twists: v.array(v.picklist(["wrap", "maze", "walls", "portals", "feast", "rush"])),
  duel: v.picklist(["auto", "easy", "normal", "hard", "friend", "alone"]),
  sound: v.boolean(),
  vibration: v.boolean(),
  pad: v.picklist(["off", "left", "right"]),
  sensitivity: v.picklist(["low", "normal", "high"]),
  ownBoard: v.object({ width: v.string(), height: v.string(), food: v.string() }),
};

const speed = v.picklist(SPEEDS);
const twists = v.array(v.picklist(TWIST_NAMES));

const SCHEMAS: { [K in keyof Required<Settings>]: v.GenericSchema<unknown, Settings[K]> } = {
  ...RELEASED,
  speed,
  twists,
  chaseSpeed: speed,
  duelSpeed: speed,
  duelTwists: twists,
  party: v.array(v.picklist(["person", ...RIVALS])),
  ownSpeed: speed,
  maze: v.picklist(["any", ...MAZES]),
  rounds: v.picklist([1, 3, 5]),
  last: v.picklist(["classic", "chase", "duel", "daily", "own", "journey"]),
  music: v.boolean(),
  snake: v.string(),
  food: v.string(),
  garden: v.string(),
  original: v.boolean(),
  watchRate: v.picklist([1, 3, 10, 30, 100]),
  replayRate: v.picklist([0.5, 1, 2, 4, 16]),
  installOffered: v.boolean(),
  name: v.string(),
  stepwise: v.boolean(),
  announced: v.array(v.string()),
};

/** What the player has chosen, in this version or any other. */
export function chosenSettings(shelf: Shelf): Record<string, unknown> {
  const later = shelf.list("setting").map(({ name, value }) => [name, value]);
  return { ...shelf.get("settings"), ...Object.fromEntries(later) };
}

export function readSettings(shelf: Shelf): Settings {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  for (const [name, value] of Object.entries(chosenSettings(shelf))) {
    const fault = settingFault(name, value);
    if (fault) shelf.sayOnce(STORAGE.unreadable(fault));
    const known = Array.isArray(value)
      ? value.filter((item) => passes(SCHEMAS, name, [item]))
      : value;
    if (passes(SCHEMAS, name, known)) settings[name] = known;
  }
  return settings as unknown as Settings;
}

export function changeSettings(shelf: Shelf, change: Partial<Settings>): void {
  const chosen = chosenSettings(shelf);
  for (const [name, value] of Object.entries(change)) {
    const before = chosen[name];
    // The player cannot see a later version's twists, and so has not turned them off.
    const whole = Array.isArray(value) && Array.isArray(before)
      ? [...value, ...before.filter((item) => !passes(SCHEMAS, name, [item]))]
      : value;
    writeSetting(shelf, name, whole, "put");
  }
}

/** Stores one setting by that method of the shelf, and says whether it reached storage. */
export function writeSetting(
  shelf: Shelf,
  name: string,
  value: unknown,
  method: "put" | "fit",
): boolean {
  if (!passes(RELEASED, name, value)) return shelf[method]("setting", name, { name, value });
  shelf.remove("setting", name);
  return shelf[method]("settings", "", { ...shelf.get("settings"), [name]: value });
}

/** Why the value of a known setting cannot be used whole, if it cannot. */
export function settingFault(name: string, value: unknown): "newer" | "damaged" | undefined {
  if (!Object.hasOwn(SCHEMAS, name) || passes(SCHEMAS, name, value)) return;
  const isSameSort =
    value?.constructor === (DEFAULT_SETTINGS[name as keyof Settings] ?? value)?.constructor;
  return isSameSort ? "newer" : "damaged";
}

function passes(schemas: Record<string, v.GenericSchema>, name: string, value: unknown): boolean {
  return Object.hasOwn(schemas, name) && v.safeParse(schemas[name], value).success;
}
