// Who is who in a Duel, and how each stands. All of it is drawn from plain data, so that it serves
// a room as it does one device.
import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../../core/game/engine.ts";
import type { Series } from "../../data/types.ts";
import type { Look, Skin } from "../../paint/look.ts";
import { adoptStyle } from "../../platform/style.ts";
import { causeOf } from "../../play/cause.ts";
import { endingOf, whoIs } from "../../play/outcome.ts";
import type { Round } from "../../play/round.ts";
import { lastOut, placesInMatch, placesOf } from "../../play/standings.ts";
import { DUEL } from "../../text/games.ts";
import { headline, nameOf, RESULT, tagOf, type Who } from "../../text/result.ts";
import { figure, iconButton, unseen } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";
import style from "./entrants.css" with { type: "text" };
import { gamepadMark } from "./gamepad_mark.ts";
import type { Card } from "./result_card.ts";
import { placeTags } from "./tags.ts";
import { tally } from "./tally.ts";

adoptStyle(style);

export interface Entrant {
  kind: "you" | "person" | "rival";
  /** Without one it goes by its number. The reader is always "You". */
  name?: string;
  skin: Skin;
  /** Which gamepad would be theirs, where several people share a device. */
  padSeat?: number;
}

export interface Contest {
  game: Engine;
  look: Look;
  /** By player. */
  entrants: Entrant[];
  series?: Series;
}

/** Each kind as a record's credits would have it. Any rival's level would do. */
const CREDITS = { you: "person", person: "someone", rival: "normal" };

export function contestOn({ look }: App, { game, keeper: { series }, match }: Round): Contest {
  const { people, controllers } = match;
  const person = people.length > 1 ? "person" : "you";
  const entrants = controllers.map((_, player): Entrant => ({
    kind: people.includes(player) ? person : "rival",
    skin: look.skins[player],
    padSeat: people.length > 1 ? people.indexOf(player) : undefined,
  }));
  return { game, look, entrants, series };
}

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

/** What the result says: who won, what ended the round, and how everyone did. */
export function contestResult(contest: Contest): Pick<Card, "title" | "body" | "isCelebrated"> {
  const { game, entrants, series } = contest;
  const { seats, names } = creditsOf(contest);
  const ending = endingOf(game, { seats, names, series });
  const inRound = placesOf(game);
  const places = ending.kind === "match" ? placesInMatch(ending.wins, inRound) : inRound;
  const order = [...entrants.keys()];
  // Two snakes need no places: the headline has said it all.
  const isCrowd = entrants.length > 2;
  if (isCrowd) order.sort((a, b) => places[a] - places[b]);
  const row = (player: number) =>
    html`
      <li>
        ${isCrowd
          ? html`<span class="place" data-place=${places[player]}>${
            RESULT.place(places[player])
          }</span>`
          : nothing}
        ${swatch(contest, player)} <b dir="auto" .textContent=${nameOf(whoOf(contest, player))}></b>
        <small>${RESULT.ate(game.world.players[player].score)}</small> ${tally(series, player)}
      </li>
    `;
  const hosts = entrants.some(({ kind }) => kind === "you") ? "you" : "person";
  return {
    title: headline(ending),
    isCelebrated: game.winner !== null && entrants[game.winner].kind === hosts,
    body: html`
      <p class="quiet" .textContent=${causeOf(game, seats, names)}></p>
      <ul class="standings ${isCrowd ? "placed" : ""}">${order.map(row)}</ul>
    `,
  };
}

function creditsOf({ entrants }: Contest) {
  return {
    seats: entrants.map(({ kind }) => CREDITS[kind]),
    names: entrants.map(({ name }) => name),
  };
}

function whoOf(contest: Contest, player: number): Who {
  const { seats, names } = creditsOf(contest);
  return whoIs(player, seats, names);
}

function swatch({ look, entrants }: Contest, player: number): TemplateResult {
  return html`<snake-swatch .look=${look} .skin=${entrants[player].skin}></snake-swatch>`;
}

/** A click must not take the focus, or the Space that was meant for the game would press it again. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
