// Everything beyond the first game: it loads when the menu or a replay is first opened.
import sheets from "./menu.css" with { type: "text" };
import viewer from "../replay/replay.css" with { type: "text" };

export { menu } from "./menu.ts";
export { openLink, replayScreen } from "../replay/screen.ts";

// The Content-Security-Policy forbids a style element, but not a sheet made by a script.
const sheet = new CSSStyleSheet();
sheet.replaceSync(sheets + viewer);
document.adoptedStyleSheets = [sheet];
