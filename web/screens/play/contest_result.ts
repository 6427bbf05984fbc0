import { html, nothing } from "lit";
import { adoptStyle } from "../../platform/style.ts";
import { causeOf } from "../../play/cause.ts";
import { endingOf } from "../../play/outcome.ts";
import { placesInMatch, placesOf } from "../../play/standings.ts";
import { headline, nameOf, RESULT } from "../../text/result.ts";
import { type Contest, creditsOf, swatch, whoOf } from "./contest.ts";
import style from "./contest_result.css" with { type: "text" };
import type { Card } from "./result_card.ts";
import { tally } from "./tally.ts";

adoptStyle(style);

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
