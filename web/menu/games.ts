import { html, nothing, type TemplateResult } from "lit";
import { type Mode, MODES, TWIST_NAMES, type TwistName, TWISTS } from "../../core/internal.ts";
import { icon, iconButton, ICONS } from "../components/parts.ts";
import { BOARDS, opponentOf, planFor } from "../play/plan.ts";
import type { Page, Session } from "../play/session.ts";
import { capital, gameName } from "../play/words.ts";
import { decodeRecord } from "../storage/record_text.ts";
import type { SavedGame, Settings } from "../storage/store.ts";
import type { MenuContext } from "./context.ts";
import { choice, SPEED_LABELS, toggle } from "./fields.ts";
import { duration } from "./formats.ts";
import { installing } from "./installing.ts";
import { picture, PICTURES } from "./pictures.ts";

const LINES: Record<Mode, string> = {
  classic: "Eat, grow, and don’t crash.",
  chase: "Eat 1 to 9 while a monster hunts you.",
  duel: "Outlast a friend or the computer.",
};
const OPPONENTS = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
  friend: "Friend",
  alone: "Alone",
};
const SIZES = { small: size("small"), medium: size("medium"), large: size("large") };

function size(board: Settings["board"]): string {
  return BOARDS[board].join("×");
}

/** The first page: the three games, their options, and the way to everything else. */
export function gamesPage(context: MenuContext): TemplateResult {
  const { session, look } = context;
  const { settings } = session;
  const game = (mode: Mode) =>
    html`
      <button class="game" @click=${() => session.begin(planFor(mode, settings))}>
        ${picture(PICTURES[mode], look)}
        <span><b>${capital(mode)}</b> <small>${LINES[mode]}</small></span>
      </button>
    `;
  return html`
    <section>
      ${MODES.map(game)}
      ${choice("Duel against", OPPONENTS, opponentOf(settings), (duel) => set(session, { duel }))}
      ${unfinished(session)}
    </section>
    <section>${tiles(session)} ${options(session)} ${installing(context)}</section>
  `;
}

/** A game that is waiting behind the menu takes the new options at once. */
function set(session: Session, change: Partial<Settings>): void {
  session.changeSettings(change);
  const { plan, settings } = session;
  if (plan.turns) session.replan(planFor(plan.options.mode, settings));
}

function options(session: Session): TemplateResult {
  const { board, speed, twists } = session.settings;
  const twist = (name: TwistName) =>
    toggle(capital(name), TWISTS[name].summary, twists.includes(name), (on) => {
      set(session, { twists: TWIST_NAMES.filter((t) => t === name ? on : twists.includes(t)) });
    });
  return html`
    ${choice("Speed", SPEED_LABELS, speed, (speed) => set(session, { speed }))}
    ${speed === "step"
      ? html`<small>Classic makes one move for each input. Chase and Duel play slowly.</small>`
      : nothing}
    ${choice("Classic board", SIZES, board, (board) => set(session, { board }))}
    <details>
      <summary>Twists <small>${twists.join(", ") || "for Classic and Duel"}</small></summary>
      ${TWIST_NAMES.map(twist)}
    </details>
  `;
}

function tiles(session: Session): TemplateResult {
  const tile = (label: string, path: string, action: () => void) =>
    html`<button @click=${action}>${icon(path)} ${label}</button>`;
  const open = (page: Page) => () => session.openPage(page);
  const watch = () => {
    const plan = planFor("classic", { ...session.settings, speed: "normal", twists: [] });
    session.begin({ ...plan, watch: true });
  };
  return html`
    <div class="tiles">
      ${tile("Daily", "M4 6h16v14H4zM8 3v4m8-4v4M9 13l2 2 4-4", open("daily"))}
      ${tile("Watch", "M2 12q10-14 20 0q-10 14-20 0M12 11v2", watch)}
      ${tile("Replays", "M4 4v5h5M5 9a8 8 0 1 1-1 5", open("replays"))}
      ${tile("Scores", ICONS.best, open("scores"))}
      ${tile("Own board", "M4 4h16v16H4zM12 4v16M4 12h16", open("own"))}
      ${tile("Settings", "M4 8h16M4 16h16M9 5v6m6 2v6", open("settings"))}
    </div>
  `;
}

function unfinished(session: Session): unknown {
  const row = (saved: SavedGame) => {
    const { setup, time } = decodeRecord(saved.record);
    const name = gameName(setup, saved.context);
    const isOnScreen = saved.context.id === session.match.context.id;
    const resume = () => isOnScreen ? session.openPage() : session.resume(saved);
    const discard = () => {
      if (isOnScreen) session.begin(planFor("classic", session.settings));
      session.store.discard(saved.context.id);
      session.openPage("games");
    };
    return html`
      <li>
        <button class="entry" @click=${resume}>
          <span>${name} <small>${duration(time)} played</small></span> ${icon(ICONS.play)}
        </button>
        ${iconButton(`Discard ${name}`, ICONS.close, discard)}
      </li>
    `;
  };
  const games = session.store.unfinished();
  return games.length > 0
    ? html`
      <h3>Continue</h3>
      <ul>${games.map(row)}</ul>
    `
    : nothing;
}
