// Each game's sheet of options.
import { adoptStyle } from "../../platform/style.ts";
import style from "./options.css" with { type: "text" };

export { ownBoardSheet } from "./own_board.ts";
export { chaseSheet, classicSheet, duelSheet } from "./sheets.ts";

adoptStyle(style);
