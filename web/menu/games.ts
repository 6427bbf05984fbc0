import { html, nothing, type TemplateResult } from "lit";
import { checkOptions } from "../../core/game/options.ts";
import { type Mode, MODES } from "../../core/rules/mod.ts";
import { icon, ICONS } from "../components/parts.ts";
import { planFor } from "../play/plan.ts";
import type { Page, Session } from "../play/session.ts";
import { capital } from "../play/words.ts";
import { followPasted } from "../replay/screen.ts";
import type { Address } from "../share/pasted.ts";
import { OPEN_LINK } from "../text/sharing.ts";
import type { MenuContext } from "./context.ts";
import { installAdvice } from "./installing.ts";
import { opponentChoice, options } from "./options.ts";
import { picture, PICTURES } from "./pictures.ts";
import { isReturningTo } from "./return.ts";
import "./open_link.ts";
import "./persistence.ts";
import "./unfinished.ts";

const LINES: Record<Mode, string> = {
  classic: "Eat, grow, and don’t crash.",
  chase: "Eat 1 to 9, and flee the monster.",
  duel: "Outlast a friend or the computer.",
};

/** The first page: the three games, their options, and the way to everything else. */
export function gamesPage(context: MenuContext): TemplateResult {
  const { session } = context;
  return html`
    <section>
      <div class="modes">${MODES.map((mode) => gameButton(mode, context))}</div>
      ${opponentChoice(session)}
      <snake-unfinished .session=${session} .games=${session.store.unfinished()}></snake-unfinished>
    </section>
    <section>
      ${tiles(session)} ${options(session)} 
      ${installAdvice(context)} <snake-persistence urgent></snake-persistence>
      ${linkOpener(session)}
    </section>
  `;
}

function linkOpener(session: Session): TemplateResult {
  const follow = (address: Address) => followPasted(session, address);
  return html`
    <details>
      <summary>${OPEN_LINK.title}</summary>
      <snake-open-link .follow=${follow}></snake-open-link>
    </details>
  `;
}

function gameButton(mode: Mode, { session, look }: MenuContext): TemplateResult {
  const plan = planFor(mode, session.settings);
  const best = session.store.best(checkOptions({ ...plan.options, seed: 0 }), plan.rival);
  const badge = html`<em>${icon(ICONS.best)}<span class="unseen">Best</span> ${best}</em>`;
  return html`
    <button class="game" data-mode=${mode} @click=${() => session.begin(plan)}>
      ${picture(PICTURES[mode], look)}
      <span><b>${capital(mode)}</b> ${best ? badge : nothing} <small>${LINES[mode]}</small></span>
    </button>
  `;
}

function tiles(session: Session): TemplateResult {
  const tile = (page: Page, label: string, path: string) =>
    html`
      <button ?autofocus=${isReturningTo(page)} @click=${() => session.openPage(page)}>
        ${icon(path)} ${label}
      </button>
    `;
  const watch = () => {
    const plan = planFor("classic", { ...session.settings, speed: "normal", twists: [] });
    session.begin({ ...plan, watch: true });
  };
  return html`
    <div class="tiles">
      ${tile("daily", "Daily", "M4 6h16v14H4zM8 3v4m8-4v4M9 13l2 2 4-4")}
      <button @click=${watch}>${icon("M2 12q10-14 20 0q-10 14-20 0M12 11v2")} Watch</button>
      ${tile("replays", "Replays", "M4 4v5h5M5 9a8 8 0 1 1-1 5")}
      ${tile("scores", "Scores", ICONS.best)}
      ${tile("own", "Own board", "M4 4h16v16H4zM12 4v16M4 12h16")}
      ${tile("settings", "Settings", "M4 8h16M4 16h16M9 5v6m6 2v6")}
    </div>
  `;
}
