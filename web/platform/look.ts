import type { Settings } from "../data/types.ts";
import { DEFAULT_CHOICE, type Look, lookFor } from "../paint/look.ts";

const QUERIES = ["prefers-color-scheme: dark", "forced-colors: active", "prefers-reduced-motion"]
  .map((query) => matchMedia(`(${query})`));

let look: Look | undefined;

/** Sets the page's theme, and gives the look for canvases. It is a new object only if it changed. */
export function applyLook(theme: Settings["theme"]): Look {
  const [prefersDark, forced, calm] = QUERIES.map(({ matches }) => matches);
  const dark = theme === "auto" ? prefersDark : theme === "dark";
  if (look && document.documentElement.dataset.theme === (dark ? "dark" : "light")) return look;
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  const { backgroundColor } = getComputedStyle(document.body);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", backgroundColor);
  return look = lookFor(DEFAULT_CHOICE, { dark, forced, calm }) as Look;
}

/** Calls back when the system's theme, colours or taste for motion change. */
export function watchLook(onChange: () => void, signal: AbortSignal): void {
  for (const query of QUERIES) {
    query.addEventListener("change", () => {
      look = undefined;
      onChange();
    }, { signal });
  }
}
