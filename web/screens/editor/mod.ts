// The shelf of levels, and the screens of the one that is open.
import { Desk } from "../../data/desk.ts";
import { adoptStyle } from "../../platform/style.ts";
import type { App, Screen } from "../app.ts";
import "../options/mod.ts";
import { levelSharePage, receivedPage } from "./cards.ts";
import { editorScreen } from "./editor.ts";
import style from "./editor.css" with { type: "text" };
import { thingsPage } from "./palette.ts";
import { rulesPage } from "./rules.ts";
import { shelfPage } from "./shelf.ts";
import shelfStyle from "./shelf.css" with { type: "text" };
import { textPage } from "./text_form.ts";

adoptStyle(style);
adoptStyle(shelfStyle);

type DeskScreen = (app: App, desk: Desk) => unknown;

/** Forward can lead here in a tab that has no level open. */
const withDesk = (screen: DeskScreen): Screen => (app) => {
  const desk = Desk.of(app.store);
  return desk ? screen(app, desk) : void app.trail.branch("create");
};

/** A received level is never changed. Its page offers a copy instead. */
const ifOwn = (screen: DeskScreen) =>
  withDesk((app, desk) => (desk.entry.mark ? receivedPage : screen)(app, desk));

export const create = shelfPage;
export const editor = ifOwn(editorScreen);
export const things = ifOwn(thingsPage);
export const rules = ifOwn(rulesPage);
export const levelText = withDesk(textPage);
export const levelShare = withDesk(levelSharePage);
