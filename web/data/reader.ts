// All that checks stored data. A first visit finds nothing stored, so it need not wait for this.
export { rankEntry, readEntry } from "./entries.ts";
export { changeSettings, readSettings } from "./settings.ts";
export { decodeRecord } from "../../core/game/record_text.ts";
