import type { TwistName } from "../../../core/twists/catalog.ts";
import { clashBetween } from "../../../core/twists/needs.ts";

/** What each brings to a blend. One that is not here is never dealt. */
const ROLES: TwistName[][] = [
  // Something in the way.
  ["maze", "walls", "poison", "shed", "gates", "closing", "patrol", "mines"],
  // Something about the food.
  ["bonus", "feast", "flying", "keys", "order", "crates"],
  // Something about the snake, or the ways open to it.
  ["wrap", "portals", "rush", "flip", "night", "powers", "arrows", "ice", "mirror"],
];

/** Two or three of the twists on offer that blend, no two in the same role, and not `last` again. */
export function surprise(
  offered: readonly TwistName[],
  last: readonly TwistName[],
  random: () => number = Math.random,
): TwistName[] {
  const below = (bound: number) => Math.floor(random() * bound);
  const skipped = below(2 * ROLES.length);
  const blend: TwistName[] = [];
  for (const role of ROLES.filter((_, index) => index !== skipped)) {
    const fits = role.filter((name) =>
      offered.includes(name) && !blend.some((other) => clashBetween(name, other))
    );
    if (fits.length > 0) blend.push(fits[below(fits.length)]);
  }
  const isStale = blend.length === last.length && blend.every((name) => last.includes(name));
  if (blend.length < 2 || isStale) return surprise(offered, last, random);
  return offered.filter((name) => blend.includes(name));
}
