// All that deals with stored data. A first visit finds nothing stored, so it need not wait for this.
export { fold, foldDays } from "./counters.ts";
export { rankEntry, readEntry } from "./entries.ts";
export { writeOver } from "./make_room.ts";
export { mend } from "./mend.ts";
export { changeSettings, readSettings } from "./settings.ts";
export { checkpointOf } from "../../core/game/checkpoint.ts";
export { decodeRecord } from "../../core/game/record_text.ts";
