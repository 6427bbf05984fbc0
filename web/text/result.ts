import type { Crash } from "../../core/state/player.ts";
import { counted, isolated, listOf } from "./formats.ts";

/** Someone in a game, as the reader knows them. */
export interface Who {
  role: "you" | "rival" | "one rival" | "autopilot" | "player" | "twin" | "snake";
  player: number;
  /** One of its own, in place of the role's. */
  name?: string;
}

export type Ending =
  | { kind: "lost" | "best" | "filled" | "escaped" | "reached" | "draw" }
  | { kind: "outlasted" | "ate more"; winner: Who }
  | { kind: "match"; winner: Who; wins: number[] }
  | { kind: "race"; score: number; ghostScore: number };

export function nameOf({ role, player, name }: Who): string {
  if (name && role !== "you") return isolated(name);
  const names = {
    you: "You",
    rival: "Rival",
    "one rival": `Rival ${player + 1}`,
    autopilot: "Autopilot",
    twin: "The twin",
    snake: "The snake",
    player: `Player ${player + 1}`,
  };
  return names[role];
}

/** Short enough to stand beside a head. */
export function tagOf(who: Who): string {
  const isNumbered = !who.name && (who.role === "player" || who.role === "one rival");
  return isNumbered ? `${nameOf(who)[0]}${who.player + 1}` : nameOf(who);
}

const hasName = ({ role, name }: Who): boolean =>
  role === "player" || role === "one rival" || (!!name && role !== "you");
const subject = (who: Who): string =>
  !who.name && (who.role === "rival" || who.role === "autopilot") ? `The ${who.role}` : nameOf(who);
const object = (who: Who): string => hasName(who) ? nameOf(who) : subject(who).toLowerCase();
const wins = (who: Who): string => `${subject(who)} ${who.role === "you" ? "win" : "wins"}`;
const highToLow = (figures: number[]): string => figures.toSorted((a, b) => b - a).join("–");

export function headline(ending: Ending): string {
  switch (ending.kind) {
    case "lost":
      return "Game over";
    case "best":
      return "New best!";
    case "filled":
      return "Board filled!";
    case "escaped":
      return "You got away!";
    case "reached":
      return "You did it!";
    case "draw":
      return "A tie";
    case "outlasted":
      return wins(ending.winner);
    case "ate more":
      return `${subject(ending.winner)} ate more`;
    case "match":
      return ending.wins.length > 2
        ? `${wins(ending.winner)} the match`
        : `${wins(ending.winner)} the match, ${highToLow(ending.wins)}`;
    case "race": {
      const { score, ghostScore } = ending;
      const verdict = score > ghostScore
        ? "You win"
        : score < ghostScore
        ? "The ghost wins"
        : "A tie";
      return `${verdict}, ${highToLow([score, ghostScore])}`;
    }
  }
}

const OBSTACLES: Record<string, string> = {
  wall: "the wall",
  block: "a wall",
  portal: "a portal",
  chest: "a locked chest",
  unripe: "a number out of turn",
  skin: "old skin",
  gate: "a shut gate",
  bramble: "the brambles",
  hedgehog: "a hedgehog",
  mine: "a mine",
};

/** What became of one snake. `other` is whose snake it met, if it met one. */
export function crashLine({ cause }: Crash, who: Who, other: Who, isCrowd = false): string {
  const own = {
    you: "your",
    rival: "its",
    "one rival": "its",
    autopilot: "its",
    twin: "its",
    snake: "its",
    player: "their",
  }[who.role];
  if (cause === "head") {
    // Both snakes give the same sentence, so that it is told once.
    const [first, second] = [who, other].sort((a, b) => a.player - b.player);
    return `${isCrowd ? `${subject(first)} and ${object(second)}` : "The snakes"} met head-on.`;
  }
  if (cause === "monster") return `The monster caught ${object(who)}.`;
  if (cause === "blast") return `The blast caught ${object(who)}.`;
  if (cause === "self") return `${subject(who)} ran into ${own} own body.`;
  if (cause === "rival") return `${subject(who)} ran into ${object(other)}.`;
  return `${subject(who)} hit ${OBSTACLES[cause] ?? "something"}.`;
}

export const RESULT = {
  filled: (moves: number) => `Every cell, in ${moves} moves.`,
  reached: (score: number, moves: number) => `${counted(score, "point")}, in ${moves} moves.`,
  firstTo: (goal: number, winner: Who) => `${subject(winner)} got to ${goal} first.`,
  escaped: "All nine eaten, and never caught.",
  onPoints: (winner: Who) => `${wins(winner)} on points.`,
  tied: "Both ate the same.",
  tiedAtTheTop: "The best of them ate the same.",
  place: (place: number) => ["1st", "2nd", "3rd", "4th"][place - 1],
  out: "Out",
  areOut: (all: Who[]) =>
    `${listOf(all.map((who, n) => n ? object(who) : subject(who)))} ${
      all.length > 1 || all[0].role === "you" ? "are" : "is"
    } out.`,
  score: "Score",
  newBest: "New best",
  noBest: "Autopilot games set no best.",
  chase: (seconds: number, contacts: number) => `Time ${seconds} s · Contacts ${contacts}`,
  ate: (score: number) => `Ate ${score}`,
  rounds: (won: number, target?: number) => `Rounds won: ${won}${target ? ` of ${target}` : ""}`,
  again: "Play again",
  watchAgain: "Watch again",
  nextRound: "Next round",
  rematch: "Rematch",
  replay: "Replay",
  share: "Share",
};
