// The choices that shape the next game.
import { html, nothing, type TemplateResult } from "lit";
import { TWIST_NAMES, type TwistName } from "../../core/twists/catalog.ts";
import { TWIST_WORDS } from "../text/twists.ts";
import type { Settings } from "../data/types.ts";
import { BOARDS, opponentOf, planFor } from "../play/plan.ts";
import type { Session } from "../play/session.ts";
import { capital } from "../play/words.ts";
import { choice, SPEED_LABELS, toggle } from "./fields.ts";

const OPPONENTS = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
  friend: "Friend",
  alone: "Alone",
};
const size = (board: Settings["board"]) => BOARDS[board].join("×");
const SIZES = { small: size("small"), medium: size("medium"), large: size("large") };

export function opponentChoice(session: Session): TemplateResult {
  const chosen = opponentOf(session.settings);
  return choice("Duel against", OPPONENTS, chosen, (duel) => set(session, { duel }));
}

export function options(session: Session): TemplateResult {
  const { board, speed, twists } = session.settings;
  const twist = (name: TwistName) =>
    toggle(capital(name), TWIST_WORDS[name].line, twists.includes(name), (on) => {
      set(session, { twists: TWIST_NAMES.filter((t) => t === name ? on : twists.includes(t)) });
    });
  return html`
    <div class="options">
      ${choice("Speed", SPEED_LABELS, speed, (speed) => set(session, { speed }))}
      ${speed === "step"
        ? html`<small>Classic makes one move for each input. Chase and Duel play slowly.</small>`
        : nothing}
      ${choice("Classic board", SIZES, board, (board) => set(session, { board }))}
      <details>
        <summary>Twists <small>${twists.join(", ") || "for Classic and Duel"}</small></summary>
        ${TWIST_NAMES.map(twist)}
      </details>
    </div>
  `;
}

/** Unless a game is under way behind the menu, the next one there has the new options. */
function set(session: Session, change: Partial<Settings>): void {
  session.changeSettings(change);
  const { plan, settings } = session;
  if (plan.turns) session.replan(planFor(plan.options.mode, settings));
}
