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
  return date.toDateString() === new Date().toDateString()
    ? date.toLocaleTimeString(undefined, { timeStyle: "short" })
    : date.toLocaleDateString(undefined, dayStyle(date.getFullYear()));
}

/** A YYYY-MM-DD date in the player's language. */
export function calendarDay(date: string, weekday?: "long"): string {
  return datePart(new Date(date), { ...dayStyle(parseInt(date)), weekday });
}

/** A part of a date, such as its month, in the player's language. */
export function datePart(date: Date, style: Intl.DateTimeFormatOptions): string {
  // A date alone is read as UTC, so in any other zone it could show as the day before.
  return date.toLocaleDateString(undefined, { ...style, timeZone: "UTC" });
}

/** The year shows only if it is not this one. */
function dayStyle(year: number): Intl.DateTimeFormatOptions {
  return {
    day: "numeric",
    month: "short",
    year: year === new Date().getFullYear() ? undefined : "numeric",
  };
}
