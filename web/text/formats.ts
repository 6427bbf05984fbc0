/** Such as "1 move" or "3 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as 0:07, 12:30 or 1:02:03. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

/** Such as "a, b and c". `Intl.ListFormat` would stall a game while it loads its tables. */
export function listOf(items: readonly string[]): string {
  return items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

/** The time of day if it was today, and otherwise the date. */
export function moment(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? spell(date, { timeStyle: "short" })
    : spell(date, dayStyle(date.getFullYear()));
}

/** A YYYY-MM-DD date in the player's language. */
export function calendarDay(date: string, weekday?: "long"): string {
  return datePart(new Date(date), { ...dayStyle(parseInt(date)), weekday });
}

/** A part of a date, such as its month, in the player's language. */
export function datePart(date: Date, style: Intl.DateTimeFormatOptions): string {
  // A date alone is read as UTC, so in any other zone it could show as the day before.
  return spell(date, { ...style, timeZone: "UTC" });
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** Making a formatter takes far longer than using one. A traveller's zone needs new ones. */
function spell(date: Date, style: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([style, new Date().getTimezoneOffset()]);
  if (!formatters.has(key)) formatters.set(key, new Intl.DateTimeFormat(undefined, style));
  return formatters.get(key)!.format(date);
}

/** The year shows only if it is not this one. */
function dayStyle(year: number): Intl.DateTimeFormatOptions {
  return {
    day: "numeric",
    month: "short",
    year: year === new Date().getFullYear() ? undefined : "numeric",
  };
}

/** A name that runs from right to left would otherwise carry the words round it along. */
export const isolated = (name: string): string =>
  /[\u0590-\u08ff\u200f\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name;
