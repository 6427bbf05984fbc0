// The `key: value` lines. A reader throws a plain RangeError, which `read.ts` gives its place.
import { checkOneOf, checkWhole, refuse } from "../base/check.ts";
import { DIRECTIONS } from "../base/grid.ts";
import { SPEEDS } from "../state/clock.ts";
import {
  type Aim,
  AIMS,
  AVOIDABLE,
  type Goal,
  GOALS,
  HEADER_TWISTS,
  type Level,
  LIMITS,
  MONSTER_PACES,
} from "./level.ts";

export type Key = Exclude<keyof Level, "board">;

interface Field<Value> {
  read(text: string): Value;
  /** Without it, the value is written as it is. */
  write?(value: Value): string;
}

const HEADINGS = ["up", "right", "down", "left"];

/** In the order in which they are written. */
export const FIELDS: { [K in Key]: Field<Level[K]> } = {
  id: words("id", LIMITS.name),
  name: words("name", LIMITS.name),
  world: { read: (text) => readNumber("world", text) },
  speed: { read: (text) => readChoice("speed", text, SPEEDS) },
  goal: { read: readGoal, write: ({ kind, count }) => count > 0 ? `${kind} ${count}` : kind },
  aims: {
    read(text) {
      const aims = listIn(text);
      checkWhole("the number of aims", aims.length, 0, LIMITS.aims);
      return aims.map(readAim);
    },
    write: (aims) => aims.map(writeAim).join(", "),
  },
  twists: {
    read(text) {
      const named = listIn(text.replace(/\s/g, ","))
        .map((name) => readChoice("a twist that is not drawn", name, HEADER_TWISTS));
      return HEADER_TWISTS.filter((name) => named.includes(name));
    },
    write: (twists) => HEADER_TWISTS.filter((name) => twists.includes(name)).join(", "),
  },
  heading: {
    read: (text) => DIRECTIONS[HEADINGS.indexOf(readChoice("heading", text, HEADINGS))],
    write: (heading) => heading ? HEADINGS[DIRECTIONS.indexOf(heading)] : "",
  },
  grow: { read: (text) => readNumber("grow", text) },
  monster: { read: (text) => readChoice("monster", text, MONSTER_PACES) },
  seed: { read: (text) => readNumber("seed", text, 0, 2 ** 32 - 1) },
  hint: words("hint", LIMITS.hint),
};

export const KEYS = Object.keys(FIELDS) as Key[];

/** Somebody's own words, kept to one line. */
function words(key: string, longest: number): Field<string> {
  const tidy = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return {
    read(text) {
      checkWhole(`the length of the ${key}`, [...tidy(text)].length, 0, longest);
      return tidy(text);
    },
    write: tidy,
  };
}

function listIn(text: string): string[] {
  return text.split(/[,;]/).map((part) => part.trim()).filter(Boolean);
}

function readChoice<T>(what: string, text: string, choices: readonly T[]): T {
  return checkOneOf(what, text.toLowerCase(), choices);
}

function readNumber(what: string, text: string, min = 0, max = LIMITS.count): number {
  return checkWhole(what, /^\d+$/.test(text) ? Number(text) : text, min, max);
}

/** The first word, and the rest. */
function split(text: string): [string, string] {
  const [first, ...rest] = text.split(/\s+/);
  return [first, rest.join(" ")];
}

function readGoal(text: string): Goal {
  const [word, rest] = split(text);
  const kind = readChoice("goal", word, GOALS);
  if (kind === "survive") return { kind, count: readNumber("the seconds to survive", rest, 1) };
  if (rest && (kind === "order" || kind === "fill")) refuse("goal", `just "${kind}"`, text);
  return { kind, count: readNumber("the number of foods", rest || "0") };
}

function readAim(text: string): Aim {
  const [word, rest] = split(text);
  const kind = readChoice("an aim", word, AIMS);
  if (kind === "no") return { kind, thing: readChoice("the thing to avoid", rest, AVOIDABLE) };
  if (kind !== "all" && kind !== "golden") return { kind, count: readNumber(kind, rest) };
  return rest ? refuse("an aim", `just "${kind}"`, text) : { kind };
}

function writeAim(aim: Aim): string {
  if (aim.kind === "no") return `no ${aim.thing}`;
  return "count" in aim ? `${aim.kind} ${aim.count}` : aim.kind;
}
