// The page-wide parts of input, on a page that has none of the app's screens.
import { bindBoardTaps } from "../../../web/input/board_tap.ts";
import { bindPage } from "../../../web/input/mod.ts";
import { bindSwipes } from "../../../web/input/swipe.ts";
import { resetZoom } from "../../../web/input/zoom.ts";

/** What happened, in order: ids of what was clicked or changed, and commands. */
const log = [];
const { signal } = new AbortController();
const send = ({ kind, seat, direction }) => log.push(direction ? direction + seat : kind);

const fingers = { send, isOn: () => true, reach: () => 11, round: () => true };
bindSwipes(document.body, signal, fingers);
bindBoardTaps(signal, fingers);
bindPage(signal, {
  isInPlay: () => true,
  send,
  isBrowsing: () => true,
  back: () => log.push("back"),
  onGamepad() {},
  load: (part) => part(),
});
document.addEventListener("click", ({ target }) => target.matches("button") && log.push(target.id));
document.addEventListener("change", ({ target }) => log.push(`${target.id}=${target.value}`));

globalThis.probe = { log, resetZoom };
