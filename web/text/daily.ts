/** A line to share. The address comes last, where no punctuation can stick to it. */
export function dailyLine(date: string, score: number, streak: number, url: string): string {
  const run = streak > 1 ? `, ${streak} days in a row` : "";
  return `🐍 Snake daily ${date}: ${score} ${score === 1 ? "point" : "points"}${run}. ${url}`;
}
