import { LEGEND } from "../../../core/blueprint/level.ts";

/** What one tool puts on the board. */
interface Tool {
  /** A tap on one of these turns it into the next, and the last into bare ground. */
  readonly sorts: string;
  /** Whether a drag leaves a trail of it. Otherwise the drag carries one to its place. */
  readonly trails?: boolean;
  /** The sort for a new one, given the board's characters and the way that the finger went. */
  pick?(drawn: string, heading: number): string | undefined;
}

const countIn = (drawn: string, sort: string) => drawn.split(sort).length - 1;
const firstUnder = (most: number, sorts: string) => (drawn: string) =>
  [...sorts].find((sort) => countIn(drawn, sort) < most);

const [shield, ghost, magnet, slow] = LEGEND.power;

export const TOOLS = {
  eraser: { sorts: LEGEND.ground, trails: true },
  wall: { sorts: LEGEND.wall, trails: true },
  snake: { sorts: LEGEND.head + LEGEND.body, trails: true },
  food: { sorts: LEGEND.food[0], trails: true },
  golden: { sorts: LEGEND.golden },
  number: { sorts: LEGEND.number, pick: firstUnder(1, LEGEND.number) },
  burrow: { sorts: LEGEND.burrow },
  shape: { sorts: LEGEND.shape[0], trails: true },
  ice: { sorts: LEGEND.ice[0], trails: true },
  arrow: { sorts: LEGEND.arrow, trails: true, pick: (_, heading) => LEGEND.arrow[heading] },
  portal: { sorts: LEGEND.portal, pick: firstUnder(2, LEGEND.portal) },
  gate: { sorts: LEGEND.gate, trails: true },
  crate: { sorts: LEGEND.crate },
  mark: { sorts: LEGEND.mark },
  key: { sorts: LEGEND.key, pick: firstUnder(1, LEGEND.key) },
  chest: {
    sorts: LEGEND.chest,
    trails: true,
    // The one that the latest key opens.
    pick: (drawn) =>
      LEGEND.chest[[...LEGEND.key].findLastIndex((key) => drawn.includes(key))] ?? "A",
  },
  toadstool: { sorts: LEGEND.toadstool, trails: true },
  mine: { sorts: LEGEND.mine },
  shield: { sorts: shield },
  ghost: { sorts: ghost },
  magnet: { sorts: magnet },
  slow: { sorts: slow },
  track: { sorts: LEGEND.track, trails: true, pick: (_, heading) => LEGEND.track[heading % 2] },
  hedgehog: { sorts: LEGEND.hedgehog },
  monster: { sorts: LEGEND.monster },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;
export const TOOL_NAMES = Object.keys(TOOLS) as ToolName[];
export const toolOf = (name: ToolName): Tool => TOOLS[name];

/** Food can lie on a shape or on ice, and the two then share a character. */
export const UNDER_FOOD: Record<string, string> = {
  [LEGEND.food[1]]: LEGEND.shape[0],
  [LEGEND.food[2]]: LEGEND.ice[0],
};

/** The tools that drew a character. */
export function toolsIn(character: string): ToolName[] {
  if (character in UNDER_FOOD) return ["food", ...toolsIn(UNDER_FOOD[character])];
  return TOOL_NAMES.filter((name) => TOOLS[name].sorts.includes(character));
}
