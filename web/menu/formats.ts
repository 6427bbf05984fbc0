/** Such as 0:07, 12:30 or 1:02:03. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}

export function moment(date: number): string {
  return new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** Where this copy of the app lives. */
export function homeAddress(): string {
  return location.origin + location.pathname;
}
