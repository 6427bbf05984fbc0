import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { OBJECT, PlainElement } from "../ui/element.ts";
import { icon, iconButton, ICONS } from "../components/parts.ts";
import { progressOf } from "../data/history.ts";
import { roundsOf } from "../data/scoring.ts";
import type { SavedGame } from "../data/types.ts";
import { planFor } from "../play/plan.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { HISTORY } from "../text/history.ts";
import { duration, moment } from "./formats.ts";

const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
const UNDO = "M9 5L5 9l4 4M5 9h9a5 5 0 0 1 0 10h-3";
/** Any more are folded away, so that they do not push the rest of the menu out of sight. */
const SHOWN = 2;

/** Games to continue. A discarded one keeps its row until the menu closes, to be brought back. */
class SnakeUnfinished extends PlainElement {
  static override properties = { session: OBJECT, games: OBJECT };
  declare session: Session;
  declare games: SavedGame[];
  private readonly discarded = new Map<string, SavedGame>();

  protected override render(): unknown {
    const kept = this.games.filter(({ context }) => !this.discarded.has(context.id));
    const all = [...kept, ...this.discarded.values()].sort((a, b) => b.savedAt - a.savedAt);
    if (all.length === 0) return nothing;
    const list = (games: SavedGame[]) =>
      html`<ul>${repeat(games, ({ context }) => context.id, (saved) => this.row(saved))}</ul>`;
    const rest = all.slice(SHOWN);
    return html`
      <h3>Continue</h3>
      ${list(all.slice(0, SHOWN))}
      ${rest.length > 0
        ? html`<details><summary>${rest.length} more</summary>${list(rest)}</details>`
        : nothing}
    `;
  }

  private row(saved: SavedGame): TemplateResult {
    const { session } = this;
    const { context } = saved;
    const { setup, score, played } = progressOf(saved);
    const details = [
      HISTORY.score(score),
      ...roundsOf(context.series) > 0 ? [HISTORY.rounds(context.series!.wins)] : [],
      HISTORY.played(duration(played)),
      moment(saved.savedAt),
    ];
    const name = (context.ghost ? "Race · " : "") + gameName(setup, context);
    const isGone = this.discarded.has(context.id);
    const resume = () => this.isOnScreen(saved) ? session.openPage() : session.resume(saved);
    return html`
      <li>
        <button class="entry" ?disabled=${isGone} @click=${resume}>
          <span>${name} <small>${isGone ? HISTORY.discarded : details.join(" · ")}</small></span>
          ${icon(ICONS.play)}
        </button>
        ${isGone
          ? iconButton(`Bring back ${name}`, UNDO, () => this.bringBack(saved))
          : iconButton(`Discard ${name}`, BIN, () => this.discard(saved))}
      </li>
    `;
  }

  private isOnScreen({ context }: SavedGame): boolean {
    return context.id === this.session.match.context.id;
  }

  private discard(saved: SavedGame): void {
    const { session } = this;
    if (this.isOnScreen(saved)) session.begin(planFor("classic", session.settings));
    session.store.discard(saved);
    this.discarded.set(saved.context.id, saved);
    session.openPage("games");
  }

  private bringBack(saved: SavedGame): void {
    this.session.store.keep(saved);
    this.discarded.delete(saved.context.id);
    this.session.tell("change");
  }
}

customElements.define("snake-unfinished", SnakeUnfinished);
