import type { TemplateResult } from "lit";
import type { RoomClient } from "../../net/mod.ts";
import { REFUSALS, REMEDIES } from "../../text/room.ts";
import { apart, outdated, unreachable } from "../together.ts";
import type { RoomVisit } from "./visit.ts";

/** Why this phone is not in the room, and what can be done about it. */
export function refusalPage(
  visit: RoomVisit,
  refusal: NonNullable<RoomClient["refusal"]>,
): TemplateResult {
  const { app } = visit;
  if (refusal === "unreachable") return unreachable(app);
  if (refusal === "outdated") return outdated(app);
  const isGone = refusal === "unknown" || refusal === "idle";
  const remedy = isGone ? "fresh" : refusal === "replaced" ? "here" : "rejoin";
  const act = () => app.trail.show("together", isGone ? undefined : app.trail.stop.address);
  return apart(app, REFUSALS[refusal], REMEDIES[remedy], act);
}
