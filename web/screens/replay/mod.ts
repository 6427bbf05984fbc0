// Replays, and the links that carry them.
export { followFragment, linkPage } from "./links.ts";
export { sharePage } from "./share.ts";
export { replayScreen } from "./viewer.ts";
