import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { progressOf } from "../../data/history.ts";
import { roundsOf } from "../../data/scoring.ts";
import type { SavedGame } from "../../data/types.ts";
import { duration, moment } from "../../text/formats.ts";
import { HISTORY } from "../../text/history.ts";
import { gameName } from "../../text/names.ts";
import { OBJECT, PlainElement } from "../../ui/element.ts";
import { BIN, UNDO } from "../../ui/icons.ts";
import { icon, iconButton, ICONS } from "../../ui/parts.ts";
import { resume } from "../actions.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";

export function unfinishedPage(app: App): TemplateResult {
  const list =
    html`<snake-unfinished .app=${app} .games=${app.store.unfinished()}></snake-unfinished>`;
  return page(app, HISTORY.unfinished, list);
}

/** Games to continue. A discarded one keeps its row until the page is left, to be brought back. */
class SnakeUnfinished extends PlainElement {
  static override properties = { app: OBJECT, games: OBJECT };
  declare app: App;
  declare games: SavedGame[];
  private readonly discarded = new Map<string, SavedGame>();

  protected override render(): TemplateResult {
    const kept = this.games.filter(({ context }) => !this.discarded.has(context.id));
    const all = [...kept, ...this.discarded.values()].sort((a, b) => b.savedAt - a.savedAt);
    if (all.length === 0) return html`<p class="empty">${HISTORY.noneUnfinished}</p>`;
    return html`<ul>${repeat(all, ({ context }) => context.id, (saved) => this.row(saved))}</ul>`;
  }

  private row(saved: SavedGame): TemplateResult {
    const { context } = saved;
    const { setup, score, played } = progressOf(saved);
    const details = [
      HISTORY.score(score),
      ...roundsOf(context.series) > 0 ? [HISTORY.rounds(context.series!.wins)] : [],
      HISTORY.played(duration(played)),
      moment(saved.savedAt),
    ];
    const name = gameName(setup, context);
    const isGone = this.discarded.has(context.id);
    return html`
      <li>
        <button class="entry" ?disabled=${isGone} @click=${() => resume(this.app, saved)}>
          <span>${name} <small>${isGone ? HISTORY.discarded : details.join(" · ")}</small></span>
          ${icon(ICONS.play)}
        </button>
        ${isGone
          ? iconButton(HISTORY.bringBack(name), UNDO, () => this.bringBack(saved))
          : iconButton(HISTORY.discard(name), BIN, () => this.discard(saved))}
      </li>
    `;
  }

  private discard(saved: SavedGame): void {
    this.app.session.forget(saved.context.id);
    this.app.store.discard(saved);
    this.discarded.set(saved.context.id, saved);
    this.app.redraw();
  }

  private bringBack(saved: SavedGame): void {
    this.app.store.keep(saved);
    this.discarded.delete(saved.context.id);
    this.app.redraw();
  }
}

customElements.define("snake-unfinished", SnakeUnfinished);
