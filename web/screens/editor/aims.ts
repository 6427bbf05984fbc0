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
  const aims = measureOf(level) === "score" ? scoringAims(world) : racingAims(level, world);
  return aims.filter((aim) => !("count" in aim) || aim.count <= LIMITS.count).slice(0, LIMITS.aims);
}

function scoringAims({ players: [{ score }] }: World): Aim[] {
  const counts = score > 1 ? [Math.ceil(score / 2), score] : [score];
  return counts.filter((count) => count > 0).map((count) => ({ kind: "score", count }));
}

function racingAims(level: Level, world: World): Aim[] {
  const { players: [{ moves }], notes } = world;
  const pace: Aim = measureOf(level) === "moves"
    ? { kind: "moves", count: Math.ceil(moves * SLACK) }
    : { kind: "seconds", count: Math.ceil(secondsOf(level, world) * SLACK) };
  const turns: Aim = { kind: "turns", count: (notes.turns ?? 0) + 1 };
  return notes.treasures > 0 ? [pace, { kind: "golden" }, turns] : [pace, turns];
}
