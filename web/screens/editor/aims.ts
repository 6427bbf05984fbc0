import { checkAim } from "../../../core/blueprint/check.ts";
import { Drawing } from "../../../core/blueprint/drawing.ts";
import { type Aim, AVOIDABLE, type Level, LIMITS } from "../../../core/blueprint/level.ts";
import { secondsOf } from "../../../core/blueprint/progress.ts";
import { restore } from "../../../core/game/create.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import type { World } from "../../../core/state/world.ts";
import { measureOf } from "../../data/levels.ts";
import { retold } from "../../data/share/level_link.ts";
import type { Run } from "../../data/types.ts";
import { faultIn } from "./fault.ts";

/** A second star leaves room for a detour. A third asks for about as good a run as the author's. */
const SLACK = 1.25;

/** Every aim that the level could have. Those with a number get one to start from. */
export function possibleAims(level: Level): Aim[] {
  const aims: Aim[] = [
    { kind: "seconds", count: 30 },
    { kind: "moves", count: 60 },
    { kind: "turns", count: 20 },
    { kind: "score", count: 10 },
    { kind: "all" },
    { kind: "golden" },
    ...AVOIDABLE.map((thing) => ({ kind: "no" as const, thing })),
  ];
  const drawing = new Drawing(level);
  return aims.filter((aim) =>
    !faultIn(() => checkAim(drawing, aim)) &&
    (aim.kind !== "seconds" || measureOf(level) === "time")
  );
}

/** The level as it is played and shared. Unless it has aims of its own, they come from `win`. */
export function withAims(level: Level, win?: Run): Level {
  if (level.aims.length > 0 || !win) return level;
  // The rules count turns only when an aim asks for them.
  const counting: Level = { ...level, aims: [{ kind: "turns", count: 0 }] };
  try {
    return {
      ...level,
      aims: aimsMetBy(level, restore(retold(decodeRecord(win.record), counting)).world),
    };
  } catch {
    // An edited backup can hold moves that do not fit. Sharing them says so.
    return level;
  }
}

function aimsMetBy(level: Level, world: World): Aim[] {
  const { players: [{ moves, score }], notes } = world;
  const roomy = (value: number) => Math.ceil(value * SLACK);
  const aims: (Aim | false)[] = measureOf(level) === "score"
    ? [
      score > 1 && { kind: "score", count: Math.ceil(score / 2) },
      score > 0 && { kind: "score", count: score },
    ]
    : [
      measureOf(level) === "moves"
        ? { kind: "moves", count: roomy(moves) }
        : { kind: "seconds", count: roomy(secondsOf(level, world)) },
      notes.treasures > 0 && { kind: "golden" },
      { kind: "turns", count: (notes.turns ?? 0) + 1 },
    ];
  return aims.filter((aim) => aim !== false)
    .filter((aim) => !("count" in aim) || aim.count <= LIMITS.count).slice(0, LIMITS.aims);
}
