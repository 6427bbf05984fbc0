import { isZoomed } from "./surface.ts";

/** Long enough for the browser to have acted on a change of the viewport's limits. */
const SETTLE_MS = 300;

let isResetting = false;

/** Keeps `--swipe-area` at the `touch-action` for swiping: none, or enough to pinch back out. */
export function watchZoom(signal: AbortSignal): void {
  const { style } = document.documentElement;
  const update = () => style.setProperty("--swipe-area", isZoomed() ? "pinch-zoom" : "none");
  visualViewport?.addEventListener("resize", update, { signal });
  if (isZoomed()) update();
}

/** Zooms back out where the browser allows it, by capping the scale for a moment. */
export function resetZoom(): void {
  if (!isZoomed() || isResetting) return;
  const viewport = document.querySelector<HTMLMetaElement>("meta[name=viewport]")!;
  const { content } = viewport;
  isResetting = true;
  // Chrome ignores the cap, but starts afresh whenever the initial scale changes.
  viewport.content = content.replace("initial-scale=1", "initial-scale=1.001, maximum-scale=1.001");
  setTimeout(() => {
    viewport.content = content;
    isResetting = false;
  }, SETTLE_MS);
}
