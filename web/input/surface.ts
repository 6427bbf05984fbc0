// What swipes and taps both need to know of the page.

/** What answers to a tap by itself. */
export const CONTROLS = "button, a, input, select, textarea, label, summary";

/** Keeps an event from the page, and from what the browser would do about it. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Whether the page has been pinched larger. The browser's own page zoom does not count. */
export function isZoomed(): boolean {
  return (visualViewport?.scale ?? 1) > 1.02;
}
