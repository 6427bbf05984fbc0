// What a replay is called, and what is said of its outcome.
import { levelOf } from "../../../core/blueprint/progress.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { Setup } from "../../../core/game/options.ts";
import type { GameRecord } from "../../../core/game/record.ts";
import { disowned, measureOf, meritOf, ownMarkOn } from "../../data/levels.ts";
import type { Store } from "../../data/store.ts";
import type { Run } from "../../data/types.ts";
import { isOfJourney } from "../../play/journey.ts";
import { levelName } from "../../text/levels.ts";
import { answerWords, wonWords } from "../../text/marks.ts";
import { gameName } from "../../text/names.ts";
import { REPLAY } from "../../text/replay.ts";

export const scoresOf = ({ world, setup }: Engine): string =>
  world.players.slice(0, setup.players).map(({ score }) => score).join("–");

/** The records that came in links, and so are taken to be somebody else's. */
export const sentRecords = new WeakSet<GameRecord>();

/** The player's own mark, if a record that they were sent is of a level that they drew. */
export function markAnswered(store: Store, record: GameRecord): Run | undefined {
  const level = levelOf(record.setup);
  return level && sentRecords.has(record) ? ownMarkOn(store, level) : undefined;
}

export function pageTitleOf({ setup, credits }: GameRecord, answered?: Run): string {
  if (answered) return REPLAY.answer;
  return setup.level && credits?.seats?.[0] === "autopilot" ? REPLAY.solution : REPLAY.title;
}

export function titleOf(setup: Setup): string {
  const level = levelOf(setup);
  return level ? levelName(isOfJourney(level) ? level : disowned(level)) : gameName(setup);
}

/** How well a level was won, to set beside another run of it. */
export function winLine(end: Engine, answered?: Run): string | undefined {
  const level = end.status === "won" && levelOf(end.setup);
  if (!level) return;
  const [measure, merit] = [measureOf(level), meritOf(end)];
  return answered ? answerWords(measure, merit, answered.merit) : wonWords(measure, merit);
}
