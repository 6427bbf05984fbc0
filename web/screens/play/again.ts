import { localDate } from "../../platform/local_date.ts";
import type { App } from "../app.ts";
import { faceLoader } from "./faces.ts";

/** What a tap or a key on the result does. */
export function playAgain(app: App): void {
  const round = app.session.round!;
  const face = app.part(faceLoader(round.game.setup.mode, round.keeper.context));
  if (face?.again) face.again(app, round);
  else startOver(app);
}

export function startOver({ session, trail }: App): void {
  const { daily, practice } = session.round!.plan;
  // Yesterday's challenge would not count for today.
  if (daily && !practice && daily !== localDate()) trail.branch("daily");
  else session.goOn((sequels) => sequels.again());
}
