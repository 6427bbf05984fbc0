// The daily challenge's screens. Its face and its result are with the other games', in play/.
import { adoptStyle } from "../../platform/style.ts";
import style from "./daily.css" with { type: "text" };

export { dailySharePage } from "./share.ts";
export { dailySheet } from "./sheet.ts";

adoptStyle(style);
