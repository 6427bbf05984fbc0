import { nothing, type TemplateResult } from "lit";
import type { RoomClient } from "../../net/mod.ts";
import { LOST, REFUSALS, REMEDIES } from "../../text/room.ts";
import { APART } from "../../text/together.ts";
import { apart, outdated, unreachable } from "../together.ts";
import { joinField } from "./invitation.ts";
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
  const field = refusal === "unknown" ? joinField(visit, visit.asked) : nothing;
  return apart(app, REFUSALS[refusal], REMEDIES[remedy], act, field);
}

export function lostPage({ app }: RoomVisit): TemplateResult {
  return apart(app, LOST, APART.retry, () => app.trail.show("together", app.trail.stop.address));
}
