// What the Journey's difficulty is held to, by the benchmark and, with fewer tries, by a test.
import { LEVELS } from "../../core/levels/mod.ts";
import type { Row } from "../bench/row.ts";
import { nearestStars } from "./figures.ts";
import { percent } from "./table.ts";

const FIRST_WORLD = 0.9;
const EVERY_LEVEL = 0.15;

export const REAL_TIME = LEVELS.filter(({ speed }) => speed !== "step");

/**
 * `finished` is the model's share of finishes for each of REAL_TIME. Each world has to be harder
 * than the one that is `apart` before it.
 */
export function standards(finished: number[], apart = 1): Row[] {
  const results = REAL_TIME.map(({ id, world }, index) => ({ id, world, share: finished[index] }));
  const worlds = [...Map.groupBy(results, ({ world }) => world).values()];
  const means = worlds.map((world) =>
    world.reduce((sum, { share }) => sum + share, 0) / world.length
  );
  const easy = LEVELS.filter((level) => nearestStars(level) === 3).length;

  function hardest(where: string, among: typeof results, least: number): Row {
    const { id, share } = among.reduce((a, b) => b.share < a.share ? b : a);
    return {
      what: `Journey: the model finishes the hardest real-time level ${where}`,
      measured: `${percent(share)} of the time (${id})`,
      target: `at least ${percent(least)}`,
      met: share >= least,
    };
  }

  return [
    hardest("of the first world", worlds[0], FIRST_WORLD),
    hardest("of all", results, EVERY_LEVEL),
    {
      what: "Journey: the model's mean share of finishes, by world",
      measured: means.map(percent).join(", "),
      target: apart === 1 ? "each lower than the last" : `each lower than the one ${apart} before`,
      met: means.every((mean, index) => index < apart || mean < means[index - apart]),
    },
    {
      what: "Journey: levels on which the nearest-food player takes three stars",
      measured: `${easy} of ${LEVELS.length}`,
      target: "fewer than a third",
      met: easy < LEVELS.length / 3,
    },
  ];
}
