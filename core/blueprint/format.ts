import { FIELDS, type Key, KEYS } from "./header.ts";
import { BLANK, type Level } from "./level.ts";

/** A level's text form. What goes without saying is left out, apart from the goal. */
export function formatLevel(level: Level): string {
  const header = KEYS.filter((key) => key === "goal" || valueOf(level, key) !== valueOf(BLANK, key))
    .map((key) => `${key}: ${valueOf(level, key)}`);
  return [...header, "", ...level.board, ""].join("\n");
}

function valueOf<K extends Key>(level: Level, key: K): string {
  return (FIELDS[key].write ?? String)(level[key]);
}
