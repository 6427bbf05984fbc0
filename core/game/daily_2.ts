// The second version of the daily challenge. Its tables are frozen: any change to them would change
// the challenge of every date. That is why it has its own list of clashes.
import { Random } from "../base/random.ts";
import type { TwistName } from "../twists/catalog.ts";
import { dayNumber } from "./daily.ts";
import type { GameOptions } from "./options.ts";

/**
 * Something in the way, something about the snake, and something about the food. A blend has at most
 * one of each. Peaceful is left out, since everyone would end on the same 20 points.
 */
const ROLES: readonly (readonly TwistName[])[] = [
  ["maze", "patrol", "walls", "gates", "poison", "closing", "shed", "mines"],
  ["portals", "ice", "powers", "flip", "wrap", "night", "arrows", "rush", "mirror"],
  ["keys", "feast", "flying", "order", "bonus", "crates"],
];

/** Pairs that the rules refuse, or in which one twist hides or smothers the other. */
const APART: Partial<Record<TwistName, readonly TwistName[]>> = {
  mirror: ["walls", "gates", "closing", "patrol", "poison", "mines", "keys", "order", "crates"],
  closing: ["wrap", "crates"],
  night: ["poison", "shed"],
  gates: ["ice", "night", "rush", "flying"],
  crates: ["ice", "arrows", "flip"],
};

const BOARDS = [[11, 19], [12, 20], [13, 22], [14, 24]] as const;

/** Each twist leads the blend in its turn. A stride of 9 takes the roles by turns too. */
const LEADS = ROLES.flat();
const STRIDE = 9;

/** Keeps these draws apart from version 1's, which are seeded with the day alone. */
const SALT = 2 ** 24;

/** The challenge of a date, as YYYY-MM-DD. It shares neither a twist nor a size with the next. */
export function secondDailyOptions(date: string): GameOptions {
  const day = dayNumber(date);
  const random = new Random(2 * SALT + day);
  const seed = random.below(2 ** 32);
  const [width, height] = BOARDS[day % 2 + 2 * random.below(2)];
  return { mode: "classic", seed, width, height, speed: "normal", twists: blendOn(day) };
}

/** An odd day gives way to both its neighbours, so no day needs all the days before it. */
function blendOn(day: number): TwistName[] {
  const random = new Random(SALT + day);
  const taken = [day - 1, day + 1].flatMap((other) => day % 2 ? blendOn(other) : leadOn(other));
  const blend = [leadOn(day)];
  const roles = ROLES.filter((role) => !role.includes(blend[0]));
  if (random.below(2)) roles.reverse();
  const count = random.between(2, 3);
  for (const role of roles) {
    const fits = role.filter((name) =>
      !taken.includes(name) && blend.every((other) => goTogether(name, other))
    );
    if (blend.length < count && fits.length > 0) blend.push(fits[random.below(fits.length)]);
  }
  return blend;
}

function leadOn(day: number): TwistName {
  return LEADS[day * STRIDE % LEADS.length];
}

function goTogether(a: TwistName, b: TwistName): boolean {
  return !APART[a]?.includes(b) && !APART[b]?.includes(a);
}
