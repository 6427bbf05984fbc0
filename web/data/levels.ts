// The shelf of levels: those that the player drew, and those that came in links.
import { formatLevel } from "../../core/blueprint/format.ts";
import type { Level } from "../../core/blueprint/level.ts";
import { levelOf } from "../../core/blueprint/progress.ts";
import { readLevel } from "../../core/blueprint/read.ts";
import type { Engine } from "../../core/game/engine.ts";
import { decodeRecord, encodeRecord } from "../../core/game/record_text.ts";
import { checksum } from "../../core/share/envelope.ts";
import type { Store } from "./store.ts";
import type { Run, ShelvedLevel } from "./types.ts";

/** Only the Journey's own levels have an id and a world, whatever a text or a link may say. */
export const disowned = (level: Level): Level => ({ ...level, id: "", world: 0 });

/** All of a level that decides how it plays. */
const playOf = (level: Level) => formatLevel({ ...disowned(level), name: "", hint: "", aims: [] });

const RECEIVED = "got-";

/** A received level is known by its text, so that it is on the shelf only once. */
export const receivedName = (level: Level): string => RECEIVED + checksum(formatLevel(level));
export const isReceived = (name: string): boolean => name.startsWith(RECEIVED);

/** The latest first. */
export function shelvedLevels({ shelf }: Store): [name: string, entry: ShelvedLevel][] {
  return shelf.names("level").flatMap((name): [string, ShelvedLevel][] => {
    const entry = shelf.get("level", name);
    return entry ? [[name, entry]] : [];
  }).sort(([, a], [, b]) => b.changed - a.changed);
}

/** Changes part of an entry as it stands in storage now, and gives the result. */
export function shelve(
  { shelf }: Store,
  name: string,
  change: Partial<ShelvedLevel> & { text: string },
): ShelvedLevel {
  const stored = shelf.get("level", name);
  // The date is the entry's rank, so it has to rise even if the clock was put back.
  const entry = { ...stored, ...change, changed: Math.max(Date.now(), (stored?.changed ?? 0) + 1) };
  shelf.put("level", name, entry);
  return entry;
}

/** What two runs of a level are compared by. Everyone survives for equally long. */
export function measureOf({ goal, speed }: Level): "score" | "moves" | "time" {
  return goal.kind === "survive" ? "score" : speed === "step" ? "moves" : "time";
}

export function meritOf({ setup, world: { time, players: [{ score, beats }] } }: Engine): number {
  return { score, moves: -beats, time: -time }[measureOf(levelOf(setup)!)];
}

function betterOf(game: Engine, held?: Run): Run {
  const merit = meritOf(game);
  return held && held.merit >= merit ? held : { record: encodeRecord(game.record()), merit };
}

/** The player's best win, unless the level has since been changed to play differently. */
export function winOf({ text, best }: Pick<ShelvedLevel, "text" | "best">): Run | undefined {
  if (!best) return;
  const { setup } = decodeRecord(best.record);
  const played = { ...levelOf(setup)!, speed: setup.speed };
  return playOf(played) === playOf(readLevel(text)) ? best : undefined;
}

/** The player's best win of a level that they drew, if one plays just as `level` does. */
export function ownMarkOn(store: Store, level: Level): Run | undefined {
  const play = playOf(level);
  return shelvedLevels(store)
    .filter(([, { mark, text }]) => !mark && playOf(readLevel(text)) === play)
    .map(([, entry]) => winOf(entry)).find(Boolean);
}

/** Keeps a game that has ended, if it is the best win of the level that has that name now. */
export function noteWin(store: Store, name: string, game: Engine): void {
  const entry = store.shelf.get("level", name);
  if (!entry || game.status !== "won") return;
  const { text } = entry;
  const best = winOf({ text, best: betterOf(game, winOf(entry)) });
  if (best) shelve(store, name, { text, best });
}

/** Shelves the level of a game that its author won, and gives its name there. */
export function receive(store: Store, game: Engine): string {
  const level = levelOf(game.setup)!;
  const name = receivedName(level);
  const mark = betterOf(game, store.shelf.get("level", name)?.mark);
  shelve(store, name, { text: formatLevel(level), mark });
  return name;
}
