import { html, nothing, type TemplateResult } from "lit";
import { adoptStyle } from "../../platform/style.ts";
import type { Round } from "../../play/round.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { CHASE } from "../../text/games.ts";
import { WAYS } from "../../text/play.ts";
import { MONSTER } from "../../ui/icons.ts";
import { figure, icon } from "../../ui/parts.ts";
import { aside, point } from "./aside.ts";
import { bestChip, menuButton, pauseButton } from "./bar.ts";
import style from "./chase.css" with { type: "text" };
import type { Face } from "./face.ts";

adoptStyle(style);

const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const chase: Face = {
  classes: ({ settings }) => settings.original ? "original" : "",

  surround(app, round) {
    const { game: { world }, phase } = round.match;
    const [{ score, steering }] = world.players;
    const motion = phase === "playing" && WAYS[steering.upcoming];
    const reading = (name: string, value: number | string) => html`<p>${name} ${figure(value)}</p>`;
    return html`
      <header class="bar">
        <h2>${GAME_NAMES.chase}</h2>
        ${bestChip(round)} ${pauseButton(round)} ${menuButton(app)}
      </header>
      ${aside(phase === "ready" ? RULES : tray(round))}
      <div class="status">
        ${app.settings.original ? nothing : reading(CHASE.score, score)}
        ${reading(CHASE.contacts, world.notes.contacts ?? 0)}
        ${reading(CHASE.time, Math.floor(world.time / 1000))}
        <p>${CHASE.motion} <b .textContent=${motion || CHASE.still}></b></p>
      </div>
    `;
  },
};

const RULES = html`
  <div class="points">
    ${point(html`<i class="picture number" aria-hidden="true">7</i>`, CHASE.numbers)}
    ${point(html`<i class="picture monster">${icon(MONSTER)}</i>`, CHASE.monster)}
  </div>
`;

/** The nine numbers, of which the eaten ones fade. */
function tray({ game }: Round): TemplateResult {
  const left = game.world.items.all.map(({ value }) => value);
  const number = (value: number) =>
    html`<i class=${left.includes(value) ? "" : "eaten"}>${value}</i>`;
  return html`<p class="tray" role="img" aria-label=${CHASE.left(left)}>${NUMBERS.map(number)}</p>`;
}
