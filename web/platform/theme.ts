const QUERIES = ["prefers-color-scheme: dark", "forced-colors: active", "prefers-reduced-motion"]
  .map((query) => matchMedia(`(${query})`));

/** How the device and the page's theme want things to look. */
export function surroundings(): { dark: boolean; forced: boolean; calm: boolean } {
  const [, forced, calm] = QUERIES.map(({ matches }) => matches);
  return { dark: document.documentElement.dataset.theme === "dark", forced, calm };
}

/** Sets the page's theme. boot.ts has done so once already, before the first paint. */
export function applyTheme(theme: "auto" | "light" | "dark"): void {
  const dark = theme === "auto" ? QUERIES[0].matches : theme === "dark";
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
}

/** Calls back when the system's theme, colours or taste for motion change. */
export function watchSurroundings(onChange: () => void, signal: AbortSignal): void {
  for (const query of QUERIES) query.addEventListener("change", onChange, { signal });
}
