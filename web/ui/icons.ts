/** More strokes like those in parts.ts, for screens that are not in the first download. */
export const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
export const UNDO = "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3";
export const REDO = "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h3";
export const MINUS = "M6 12h12";
export const PLUS = "M6 12h12M12 6v12";
export const EARLIER = "M14 7l-5 5 5 5";
export const LATER = "M10 7l5 5-5 5";

/** A scowl and a row of teeth. */
export const MONSTER = "M5 6l5 3M19 6l-5 3M8 11h0M16 11h0M6 18l3-2 3 2 3-2 3 2";

export const MEDAL = "M12 9a6 6 0 1 0 .1 0M9 9L6 3h12l-3 6";
