// What play needs of a page: a screen, and frames, which never come. Tests tick by hand.
import "../../../core/game/create.ts";
import "../../../web/play/first_round.ts";
import "../../../web/play/sequels.ts";
import { Session } from "../../../web/play/session.ts";
import { planFor } from "../../../web/play/plan.ts";
import { open } from "../data/support.ts";

export function setScreen(innerWidth, innerHeight) {
  Object.assign(globalThis, { innerWidth, innerHeight });
}

setScreen(390, 844);
globalThis.matchMedia = () => ({ matches: false });
globalThis.requestAnimationFrame = () => 0;

/** Lets `ms` pass for a match, as its clock would. */
export function run(match, ms, frame = 50) {
  for (let n = Math.round(ms / frame); n > 0 && match.running; n--) match.tick(frame);
}

/** Lets a game that nobody awaits come on. It waits only on a few imports, which these outlast. */
export async function settle() {
  for (let turn = 0; turn < 20; turn++) await import("../../../web/play/makings.ts");
}

/** One tab's session. Give it another's `storage` for a second tab, or a restart. */
export function openTab(storage) {
  const tab = { ...open(storage), notices: [], prepare: () => Promise.resolve() };
  tab.session = new Session(tab.store, {
    hear() {},
    say: (notice) => tab.notices.push(notice),
    prepare: (makings) => tab.prepare(makings),
  });
  tab.begin = (mode) => tab.session.begin(planFor(mode, tab.store.settings));
  /** Changes a game's options, as its sheet does. */
  tab.choose = (mode, change) => {
    tab.store.changeSettings(change);
    tab.session.goOn((sequels) => sequels.followOptions(mode));
    return settle();
  };
  return tab;
}
