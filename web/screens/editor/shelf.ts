import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { BLANK, type Level } from "../../../core/blueprint/level.ts";
import { readLevel } from "../../../core/blueprint/read.ts";
import { Desk } from "../../data/desk.ts";
import { shelvedLevels, winOf } from "../../data/levels.ts";
import type { ShelvedLevel } from "../../data/types.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { SHELF } from "../../text/editor.ts";
import { goalWords, levelName } from "../../text/levels.ts";
import { OWN_BOARD } from "../../text/options.ts";
import { OPEN_LINK } from "../../text/sharing.ts";
import { OBJECT, PlainElement } from "../../ui/element.ts";
import { BIN, PLUS, UNDO } from "../../ui/icons.ts";
import { icon, iconButton } from "../../ui/parts.ts";
import { sketch } from "../../ui/sketch.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { framed } from "../postcard.ts";
import { palette } from "./palette.ts";

type Row = [name: string, entry: ShelvedLevel];

/** A new level can be tried at once. Its cells are large enough for a finger on a small phone. */
const STARTER: Level = {
  ...BLANK,
  speed: "slow",
  board: [
    ".........",
    ".........",
    "....*....",
    ".........",
    ".........",
    ".........",
    ".........",
    ".........",
    "....@....",
    "....o....",
    "....o....",
    ".........",
  ],
};

export function shelfPage(app: App): TemplateResult {
  const { store, trail } = app;
  const create = () => {
    Desk.begin(store, STARTER);
    palette.take("wall");
    trail.show("editor");
  };
  const fromText = () => {
    // A text that was refused last time is still there.
    const typed = Desk.of(store)?.typed ?? "";
    Desk.begin(store, STARTER).typed = typed;
    trail.show("levelText");
  };
  const body = html`
    <snake-shelf .app=${app} .rows=${shelvedLevels(store)}></snake-shelf>
    <div class="row">
      <button @click=${() => trail.show("link")}>${OPEN_LINK.title}</button>
      <button @click=${fromText}>${SHELF.fromText}</button>
      <button @click=${() => trail.show("own")}>${GAME_NAMES.own}</button>
    </div>
    <small>${OWN_BOARD.offer}</small>
  `;
  const foot = html`
    <button class="primary" autofocus @click=${create}>${icon(PLUS)} ${SHELF.create}</button>
  `;
  return page(app, GAME_NAMES.create, body, foot);
}

/** A deleted level keeps its place until the page is left, to be brought back. */
class SnakeShelf extends PlainElement {
  static override properties = { app: OBJECT, rows: OBJECT };
  declare app: App;
  declare rows: Row[];
  private readonly deleted = new Map<string, ShelvedLevel>();

  protected override render(): TemplateResult {
    // Another tab, or a link, may have brought one back.
    for (const [name] of this.rows) this.deleted.delete(name);
    const all = [...this.rows, ...this.deleted].sort(([, a], [, b]) => b.changed - a.changed);
    const own = all.filter(([, { mark }]) => !mark);
    return html`
      ${all.length > 0 ? nothing : this.invitation()} ${this.section(SHELF.own, own)}
      ${this.section(SHELF.received, all.filter(([, { mark }]) => mark))}
    `;
  }

  private invitation(): TemplateResult {
    return html`<p class="empty">${framed(sketch(EXAMPLE), this.app.look)} ${SHELF.empty}</p>`;
  }

  private section(title: string, rows: Row[]): unknown {
    if (rows.length === 0) return nothing;
    return html`
      <h2>${title}</h2>
      <ul>${repeat(rows, ([name]) => name, (row) => this.card(row))}</ul>
    `;
  }

  private card([name, entry]: Row): TemplateResult {
    const { store, trail, look } = this.app;
    const level = readLevel(entry.text);
    const title = levelName(level);
    const isGone = this.deleted.has(name);
    const state = stateOf(entry);
    const open = () => Desk.open(store, name) && trail.show("editor");
    const flip = () => {
      if (isGone) store.shelf.put("level", name, entry);
      else store.shelf.remove("level", name);
      this.deleted.set(name, entry);
      this.app.redraw();
    };
    return html`
      <li>
        <button class="entry" ?disabled=${isGone} @click=${open}>
          ${guard([entry.text, look], () => framed(sketch(level), look))}
          <span>
            <bdi>${title}</bdi> <small>${goalWords(level)}</small>
            <small class=${state}>${isGone ? SHELF.removed : SHELF.states[state]}</small>
          </span>
        </button>
        ${isGone
          ? iconButton(SHELF.bringBack(title), UNDO, flip)
          : iconButton(SHELF.remove(title), BIN, flip)}
      </li>
    `;
  }
}

function stateOf(entry: ShelvedLevel): keyof typeof SHELF.states {
  const win = winOf(entry);
  if (!entry.mark) return win ? "won" : "draft";
  if (!win || win.merit < entry.mark.merit) return "open";
  return win.merit > entry.mark.merit ? "beaten" : "matched";
}

const EXAMPLE: Level = {
  ...BLANK,
  board: [
    ".......",
    ".##.#U.",
    ".#*.##.",
    ".......",
    "oo@.~~*",
    "o.#....",
  ],
};

customElements.define("snake-shelf", SnakeShelf);
