import { localDate } from "../../platform/local_date.ts";
import type { App } from "../app.ts";

export function playAgain({ session, trail }: App): void {
  const { daily } = session.round!.plan;
  // Yesterday's challenge would not count for today.
  if (daily && daily !== localDate()) trail.branch("daily");
  else session.goOn((sequels) => sequels.again());
}
