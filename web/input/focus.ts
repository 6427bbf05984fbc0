// Works whatever screen or dialog is on top by arrow keys or a gamepad. It knows none of them.
import type { Direction } from "../../core/mod.ts";
import { nearest } from "./nearest.ts";

const STOPS = ":is(button, a[href], input, select, textarea, summary, [tabindex])" +
  ":not(:disabled, [tabindex='-1'], [inert], [inert] *, details:not([open]) > :not(summary)," +
  "details:not([open]) > :not(summary) *)";
const ARROWS: Record<string, Direction> = {
  ArrowUp: "U",
  ArrowRight: "R",
  ArrowDown: "D",
  ArrowLeft: "L",
};
/** A slider is crossed in at most this many presses. */
const SLIDER_PRESSES = 20;
const SCROLL_PIXELS = 120;

/** Goes to the next control that way. Left and right change a list or a slider instead. */
export function moveFocus(direction: Direction): void {
  const stops = stopsOnTop();
  const current = focusedAmong(stops);
  if (current && !adjust(current, sidewaysOf(direction))) move(current, direction, stops);
}

export function pressFocused(): void {
  const control = focusedAmong(stopsOnTop());
  // No script can drop a list open from a gamepad, so it goes round its options.
  if (control instanceof HTMLSelectElement) adjust(control, 1);
  else control?.click();
}

/** Answers an arrow or Enter, unless the browser does it better. */
export function operateByKey(event: KeyboardEvent): void {
  const { key, target, repeat, isComposing, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (isComposing || ctrlKey || metaKey || altKey || shiftKey) return;
  const direction = ARROWS[key];
  if (direction && !movesCaret(target, direction)) moveFocus(direction);
  else if (key === "Enter" && !repeat && isTickBox(target)) pressFocused();
  else return;
  event.preventDefault();
}

function stopsOnTop(): HTMLElement[] {
  const top = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  return [...top.querySelectorAll<HTMLElement>(STOPS)].filter(isShown);
}

/** If none of them has the focus, the first press only shows where it is. */
function focusedAmong(stops: HTMLElement[]): HTMLElement | undefined {
  const current = stops.find((stop) => stop === document.activeElement);
  if (!current) focus(stops.find((stop) => stop.autofocus) ?? stops[0]);
  return current;
}

function move(from: HTMLElement, direction: Direction, stops: HTMLElement[]): void {
  const others = stops.filter((stop) => stop !== from);
  const next = (among: HTMLElement[]) => among[nearest(boxOf(from), direction, among.map(boxOf))];
  const isSideways = sidewaysOf(direction) !== 0;
  // What has scrolled out of sight lies behind the page's foot, and still comes before it.
  const scroller = isSideways ? null : from.closest(".scrolls");
  const to = next(others.filter((stop) => scroller?.contains(stop))) ?? next(others);
  if (!to) return isSideways ? undefined : scroll(from, direction === "D" ? 1 : -1);
  if (inOneGroup(from, to)) {
    // Along a row the choice follows the focus. Up and down must be able to leave it unchanged.
    focus(to);
    if (isSideways) to.click();
  } else {
    const isChosen = (stop: HTMLElement) => inOneGroup(to, stop) && stop.matches(":checked");
    focus(others.find((stop) => isChosen(stop) && boxOf(stop).top === boxOf(to).top) ?? to);
  }
}

/** Changes a list or a slider by one step, and says whether the control was one. */
function adjust(control: HTMLElement, by: number): boolean {
  if (by === 0) return false;
  if (control instanceof HTMLSelectElement) {
    const options = [...control.options].filter(({ disabled }) => !disabled);
    const next = options.at((options.findIndex(({ selected }) => selected) + by) % options.length);
    if (next) next.selected = true;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    const span = Number(control.max || 100) - Number(control.min);
    control.valueAsNumber += by * Math.max(Number(control.step || 1) || 0, span / SLIDER_PRESSES);
  } else return false;
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Past the last control there may still be text to read. */
function scroll(from: Element, by: number): void {
  for (let box = from.parentElement; box; box = box.parentElement) {
    if (
      /auto|scroll/.test(getComputedStyle(box).overflowY) && box.scrollHeight > box.clientHeight
    ) {
      return box.scrollBy(0, by * SCROLL_PIXELS);
    }
  }
}

/** Text keeps an arrow until the caret is at its edge, and one line has no use for up or down. */
function movesCaret(target: EventTarget | null, direction: Direction): boolean {
  const isField = target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && sidewaysOf(direction) !== 0);
  if (!isField || target.readOnly || target.selectionStart === null) return false;
  return "UL".includes(direction)
    ? target.selectionEnd! > 0
    : target.selectionStart < target.value.length;
}

function focus(control?: HTMLElement): void {
  // After a gamepad's press the browser would not know to draw the ring.
  control?.focus({ preventScroll: true, focusVisible: true } as FocusOptions);
  (control?.closest("label") ?? control)?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** A radio button or a switch is often drawn by its label. */
function boxOf(control: HTMLElement): DOMRect {
  return (control.closest("label") ?? control).getBoundingClientRect();
}

function isShown(control: HTMLElement): boolean {
  return control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
}

function isTickBox(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && ["radio", "checkbox"].includes(target.type);
}

function inOneGroup(a: HTMLElement, b: HTMLElement): boolean {
  return [a, b].every((control) => control.matches("[type=radio]")) &&
    a.getAttribute("name") === b.getAttribute("name");
}

function sidewaysOf(direction: Direction): number {
  return direction === "R" ? 1 : direction === "L" ? -1 : 0;
}
