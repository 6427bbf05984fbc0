// How each snake of a Duel stands, beside the board and on it.
import { html, nothing, type TemplateResult } from "lit";
import { adoptStyle } from "../../platform/style.ts";
import { lastOut, placesOf } from "../../play/standings.ts";
import { DUEL } from "../../text/games.ts";
import { nameOf, RESULT, tagOf } from "../../text/result.ts";
import { figure, iconButton, unseen } from "../../ui/parts.ts";

import { type Contest, swatch, whoOf } from "./contest.ts";
import style from "./entrants.css" with { type: "text" };
import { gamepadMark } from "./gamepad_mark.ts";
import { placeTags } from "./tags.ts";
import { tally } from "./tally.ts";

adoptStyle(style);

/** A snake, its name, its score and its rounds. A `stamp`, or its place once out, covers its picture. */
export function seatChip(contest: Contest, player: number, stamp?: string): TemplateResult {
  const { game, series } = contest;
  const { players: { [player]: { score, out } }, notes: { goal } } = game.world;
  const place = out ? html`${unseen(RESULT.out)} ${RESULT.place(placesOf(game)[player])}` : stamp;
  return html`
    <p class="seat ${out ? "out" : ""}">
      ${swatch(contest, player)} ${gamepadMark(contest.entrants[player].padSeat)}
      <span class="name" dir="auto" .textContent=${nameOf(whoOf(contest, player))}></span>
      ${place ? html`<span class="place">${place}</span>` : nothing}
      ${figure(goal ? `${score}/${goal}` : score)} ${tally(series, player)}
    </p>
  `;
}

/** Slower and faster, with the level between them. */
export function speedControl(
  contest: Contest,
  player: number,
  change: (by: 1 | -1) => void,
): TemplateResult {
  const { players: { [player]: { level, out } }, rules } = contest.game.world;
  const name = nameOf(whoOf(contest, player));
  const bars = rules.levels.map((_, bar) =>
    html`<i class=${bar <= level ? "on" : ""} .style=${`--n:${bar}`}></i>`
  );
  return html`
    <div class="speed" ?inert=${out} @mousedown=${keepFocus}>
      ${iconButton(DUEL.slower(name), "M7 12h10", () => change(-1))}
      <span class="level" role="img" aria-label=${DUEL.level(name, level + 1, bars.length)}
        data-label=${DUEL.speed}>${bars}</span>
      ${iconButton(DUEL.faster(name), "M7 12h10M12 7v10", () => change(1))}
    </div>
  `;
}

/** A name beside each head. Those of the players in `opposite` face across a shared screen. */
export function nameTags(contest: Contest, turned: boolean, opposite: number[] = []): unknown {
  return placeTags(contest.game, turned).map(([x, y], player) =>
    html`
      <span class="tag ${opposite.includes(player)
        ? "opposite"
        : ""}" .style=${`--x:${x};--y:${y}`}>
        <span dir="auto" .textContent=${tagOf(whoOf(contest, player))}></span>
      </span>
    `
  );
}

/** Who was the last to go out, if anyone has. */
export function outNews(contest: Contest): string {
  const gone = lastOut(contest.game).map(({ index }) => whoOf(contest, index));
  return gone.length > 0 ? RESULT.areOut(gone) : "";
}

/** A click must not take the focus, or the Space that was meant for the game would press it again. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
