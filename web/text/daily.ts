import {
  type Medal,
  medalFor,
  MEDALS,
  progressTo,
  reached,
  type Targets,
} from "../../core/game/daily_medals.ts";
import { calendarDay, counted } from "./formats.ts";

export const MEDAL_NAMES: Record<Medal, string> = {
  bronze: "Bronze",
  silver: "Silver",
  gold: "Gold",
};

const inARow = (days: number) => days > 1 && `${days} days in a row`;

export const DAILY = {
  title: "Daily challenge",
  best: "Today’s best",
  attempts: "Attempts",
  streak: "Streak",
  longest: "Longest",
  won: "won",
  played: "played",
  tomorrow: "Tomorrow",
  teaser: (twist: string, days: number) =>
    `${twist}, and a surprise. Come back for ${inARow(days) || "a new board"}.`,
  keepUp: (days: number) => `Play today for ${inARow(days)}.`,
  earlier: "Earlier month",
  later: "Later month",
  none: "One board a day, the same for everyone.",
  toGo: (points: number, medal: Medal) => `${points} to ${medal}`,
  you: "You",
  race: (date: string, score: number, isFriends: boolean) =>
    `Daily, ${calendarDay(date)}: beat your ${isFriends ? "friend’s" : "own"} ${score}`,
  medal: (medal: Medal) => `${MEDAL_NAMES[medal]} medal!`,
  short: (points: number, medal: Medal) => `${points} short of ${medal}`,
  attempt: (count: number, days: number) => [`Attempt ${count}`, inARow(days)],
  newDay: "See today’s board",
  calendar: "Medals",
  share: { label: "Daily result", copy: "Copy result", send: "Send result" },
  ghost: "The link opens this board, with your best game as a ghost to race.",
};

export const DAILY_LINK = {
  practice: (date: string) =>
    `This is the Daily of ${calendarDay(date)}, not today’s, so it is practice.`,
  newer: "This Daily is from a newer version of Snake. Update the app to play it.",
  otherBoard: "This link’s game is not the Daily that it names, so it opens as a replay.",
};

/** How a day went. */
export interface Report {
  date: string;
  score: number;
  targets?: Targets;
  attempts: number;
  streak: number;
}

/** Lines to share. The address comes last, where no punctuation can stick to it. */
export function dailyLine({ date, score, targets, attempts, streak }: Report, url: string): string {
  const facts = [counted(score, "point"), counted(attempts, "attempt"), inARow(streak)].filter(
    Boolean,
  );
  return [`🐍 Snake daily ${date}: ${facts.join(", ")}`, targets && emojiRow(score, targets), url]
    .filter(Boolean).join("\n");
}

/** The words on the picture, from top to bottom. */
export function pictureLines({ date, score, targets, attempts, streak }: Report): string[] {
  const medal = medalFor(score, targets);
  const lines = [medal && DAILY.medal(medal), counted(attempts, "attempt"), inARow(streak)];
  return ["Snake Daily", calendarDay(date), ...lines.flatMap((line) => line || [])];
}

/**
 * The way to gold: two squares for the stretch before each medal, and then the medal. The snake
 * stands where the score has come to.
 */
function emojiRow(score: number, targets: Targets): string {
  const row = MEDALS.flatMap((_, index) => {
    const thirds = 3 * progressTo(index, score, targets);
    return ["🟩", "🟩", [..."🥉🥈🥇"][index]].map((emoji, n) => thirds >= n + 1 ? emoji : "⬜");
  }).join("").replace("⬜", "🐍");
  const next = reached(score, targets);
  return next < MEDALS.length ? `${row} ${DAILY.toGo(targets[next] - score, MEDALS[next])}` : row;
}
