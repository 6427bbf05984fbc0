// The menu and the replay viewer, which load when one of them is first opened.
import { adoptStyle } from "../platform/style.ts";
import style from "./menu.css" with { type: "text" };

export { openLink, replayScreen } from "../replay/screen.ts";
export { menu } from "./menu.ts";

adoptStyle(style);
