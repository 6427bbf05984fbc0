/** The date on the player's own calendar, as YYYY-MM-DD. */
export function localDate(now: Date = new Date()): string {
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A line to share. The address comes last, where no punctuation can stick to it. */
export function dailyLine(date: string, score: number, streak: number, url: string): string {
  const run = streak > 1 ? `, ${streak} days in a row` : "";
  return `🐍 Snake daily ${date}: ${score} ${score === 1 ? "point" : "points"}${run}. ${url}`;
}
