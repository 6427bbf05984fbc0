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
  // A date alone is read as UTC, so in any other zone it could show as the day before.
  const style = { ...dayStyle(parseInt(date)), weekday, timeZone: "UTC" };
  return new Date(date).toLocaleDateString(undefined, style);
}

/** The year shows only if it is not this one. */
function dayStyle(year: number): Intl.DateTimeFormatOptions {
  return {
    day: "numeric",
    month: "short",
    year: year === new Date().getFullYear() ? undefined : "numeric",
  };
}
