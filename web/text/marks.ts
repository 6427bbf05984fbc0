// Wins of a level that somebody drew, and how they compare.
import { counted } from "./formats.ts";

const FIGURES = {
  time: (ms: number) => `${+(ms / 1000).toFixed(2)} s`,
  moves: (count: number) => counted(count, "move"),
  score: (count: number) => counted(count, "point"),
};

export const meritWords = (measure: keyof typeof FIGURES, merit: number): string =>
  FIGURES[measure](Math.abs(merit));

export const wonWords = (measure: keyof typeof FIGURES, merit: number): string =>
  `Won ${measure === "score" ? "with" : "in"} ${meritWords(measure, merit)}.`;

/** A friend's win of the reader's level, beside the reader's own. */
export function answerWords(measure: keyof typeof FIGURES, merit: number, mark: number): string {
  const verdict = merit > mark ? "beat" : merit < mark ? "fell short of" : "matched";
  const [theirs, yours] = [merit, mark].map((run) => meritWords(measure, run));
  return `Your friend ${verdict} your mark: ${theirs} to your ${yours}.`;
}

export const MARKS = {
  mark: "Mark to beat",
  best: "Your best",
  beaten: "You beat the mark!",
  matched: "You matched the mark!",
  works: "Your level works!",
  edit: "Edit",
  share: "Share level",
  answer: "Answer",
};
