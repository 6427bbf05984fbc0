import type { LevelError } from "../../core/blueprint/error.ts";

export const SHELF = {
  create: "New level",
  fromText: "Import text",
  own: "Your levels",
  received: "From friends",
  empty: "Draw a level, win it, and send it to a friend to beat.",
  states: {
    draft: "Draft",
    won: "Ready to share",
    open: "To beat",
    matched: "Matched",
    beaten: "Beaten",
  },
  remove: (name: string) => `Delete ${name}`,
  removed: "Deleted",
  bringBack: (name: string) => `Bring back ${name}`,
};

export const EDITOR = {
  board: "Board",
  keys:
    "Arrows move, Space draws, Shift and an arrow draw a line, Delete erases, Q and E change the tool.",
  cell: (row: number, column: number, things: string[]) =>
    `${things.join(" on ") || "Empty"}, row ${row + 1}, column ${column + 1}`,
  tools: "Tools",
  more: "More",
  undo: "Undo",
  redo: "Redo",
  rules: "Rules",
  try: "Try",
  share: "Share",
  unwon: "Win your level, and you can share it.",
  won: "You have won this level, so you can share it.",
  /** The legend's characters mean nothing to someone who draws. */
  fault: (reason: string) => `${reason[0].toUpperCase()}${reason.slice(1).replace(/, .$/, "")}.`,
  at: (row: number, column: number) => `Row ${row + 1}, column ${column + 1}.`,
};

/** Each tool's name, and what to know as it is taken up. */
export const TOOL_WORDS = {
  eraser: ["Erase", "Rub things out."],
  wall: ["Wall", "Drag to draw walls. Tap one to take it away."],
  snake: ["Snake", "Tap for the start, or drag from tail to head. Tap the head to turn it."],
  food: ["Food", "Tap to put food down."],
  golden: ["Golden", "A prize that is worth nine points."],
  number: ["Number", "Food to eat in order, from 1 to 9."],
  burrow: ["Burrow", "The way out. It opens once the food is eaten."],
  shape: ["Shape", "Draw a shape for the snake to fill."],
  ice: ["Ice", "The snake cannot turn on it."],
  arrow: ["Arrow", "It steers the snake. Drag the way, or tap to turn it."],
  portal: ["Portal", "Put down two. There can be three pairs."],
  gate: ["Gate", "It opens and shuts. Tap it to start shut."],
  crate: ["Crate", "The snake pushes it onto a mark."],
  mark: ["Mark", "It gives a food for a crate."],
  key: ["Key", "It opens the chests of its colour. Tap for another."],
  chest: ["Chest", "Food behind a lock. Tap for another colour."],
  toadstool: ["Toadstool", "Poison, to steer round."],
  mine: ["Mine", "It goes off soon after the snake comes near."],
  shield: ["Shield", "It saves the snake from one crash."],
  ghost: ["Ghost", "The snake can cross itself for a while."],
  magnet: ["Magnet", "It pulls food near for a while."],
  slow: ["Slow", "It slows the snake for a while."],
  track: ["Track", "Drag a path for a hedgehog."],
  hedgehog: ["Hedgehog", "Put it on a track. Tap to turn it round."],
  monster: ["Monster", "It hunts the snake’s head."],
};

export const RULES = {
  name: "Name",
  hint: "Hint for the player",
  width: "Width",
  height: "Height",
  goal: "Goal",
  goals: { eat: "Eat", order: "In order", burrow: "Burrow", fill: "Fill", survive: "Survive" },
  counts: { eat: "Foods", burrow: "Foods that open it", survive: "Seconds" },
  grow: "Extra length",
  monster: "Monster",
  aims: "Two aims, for a star each",
  automatic: "Set them from my best win",
  limits: { seconds: "Seconds", moves: "Moves", turns: "Corners", score: "Points" },
  done: "Done",
  less: (what: string) => `${what}: less`,
  more: (what: string) => `${what}: more`,
};

export const TEXT_FORM = {
  title: "As text",
  label: "The level as text",
  legend: "# is a wall, @ the snake’s head, o its body, * food, and a full stop is the ground.",
  /** In a text, the line says all that the board's row would. */
  placed: ({ line, cell, reason, message }: LevelError) =>
    line && cell ? `line ${line}, column ${cell[1] + 1}: ${reason}` : message,
  use: "Use this text",
  mend: "Mend it on the board",
  copy: "Copy",
  save: "Save file",
  open: "Open file",
  unreadable: "That file is too large for a level, or cannot be read.",
};

export const RECEIVED = {
  title: "A level to beat",
  watch: "Watch the mark",
  remix: "Remix",
  remixOf: (name: string) => `Remix of ${name}`,
  link: { label: "Link to the level", copy: "Copy link", send: "Send link" },
};
