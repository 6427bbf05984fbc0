// What is said of any level, the Journey's or a player's.
import { type Aim, type Avoidable, LEGEND, type Level } from "../../core/blueprint/level.ts";
import { counted } from "./formats.ts";

export function levelName({ id, name }: Pick<Level, "id" | "name">): string {
  return [id, name || LEVEL.unnamed].filter(Boolean).join(" ");
}

export function goalWords({ goal: { kind, count }, board }: Level): string {
  const hasMarks = board.some((row) => row.includes(LEGEND.mark));
  return {
    eat: count ? `Eat ${count}` : hasMarks ? "Crates onto marks, then eat" : "Eat them all",
    order: "Eat in order",
    burrow: count ? `Eat ${count}, then burrow` : "Reach the burrow",
    fill: "Fill the shape",
    survive: `Survive ${count} s`,
  }[kind];
}

const AVOIDING: Record<Avoidable, string> = {
  toadstool: "No toadstools",
  ice: "Keep off the ice",
  arrow: "Keep off arrows",
  portal: "No portals",
  edge: "Cross no edge",
  monster: "Never be touched",
  bump: "No bumps",
  food: "Eat nothing",
};

export function aimWords(aim: Aim): string {
  switch (aim.kind) {
    case "seconds":
      return `Within ${aim.count} s`;
    case "moves":
      return `Within ${counted(aim.count, "move")}`;
    case "turns":
      return `Up to ${counted(aim.count, "corner")}`;
    case "score":
      return `Score ${aim.count}`;
    case "all":
      return "Eat everything";
    case "golden":
      return "Eat the gold";
    case "no":
      return AVOIDING[aim.thing];
  }
}

/** An aim in mid-game, with `value` of its count used up or gained. */
export function runningAimWords(aim: Aim, value: number): string {
  if (!("count" in aim)) return aimWords(aim);
  const left = Math.ceil(aim.count - value);
  return {
    seconds: `${left} s left`,
    moves: `${counted(left, "move")} left`,
    turns: `${counted(left, "corner")} left`,
    score: `Score ${value}/${aim.count}`,
  }[aim.kind];
}

export const LEVEL = {
  unnamed: "Untitled level",
  aims: "Aims",
  states: { open: "not yet", met: "so far so good", missed: "missed" },
  undo: "Undo",
  retry: "Retry",
  tryAgain: "Try again",
  /** By the stars. */
  verdicts: ["Not this time", "Done!", "Well done!", "Perfect!"],
  stars: (count: number) => counted(count, "star"),
  gotTo: (done: number, of: number) => `You got to ${done} of ${of}.`,
  freeStar: "Free star",
  shut: (foods: number) => `Eat ${foods} more to open the burrow`,
  held: (byTouch: boolean) => byTouch ? "Swipe to turn" : "Press an arrow key to turn",
  stepwise: "Move by move",
  earned: "earned",
  reached: (kind: Aim["kind"], value: number) =>
    // Rounded up, so that a near miss does not read as the limit.
    kind === "seconds" ? `${Math.ceil(value * 10) / 10} s` : String(value),
};
