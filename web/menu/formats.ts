import { localDate } from "../platform/local_date.ts";

/** Such as 0:07, 12:30 or 1:02:03. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** The time of day if it was today, and otherwise the date. */
export function moment(time: number): string {
  const date = new Date(time);
  return localDate(date) === localDate()
    ? date.toLocaleTimeString(undefined, { timeStyle: "short" })
    : calendarDay(localDate(date));
}

/** A YYYY-MM-DD date in the player's language, with its year only if that is not this one. */
export function calendarDay(date: string, weekday?: "long"): string {
  const year = date.startsWith(localDate().slice(0, 4)) ? undefined : "numeric";
  // A date alone is read as UTC, so in any other zone it could show as the day before.
  const style = { weekday, day: "numeric", month: "short", year, timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(undefined, style);
}

/** Where this copy of the app lives. */
export function homeAddress(): string {
  return location.origin + location.pathname;
}
