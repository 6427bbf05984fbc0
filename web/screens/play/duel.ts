import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { keyLabel, learnKeyLabels } from "../../input/key_labels.ts";
import { SEAT_KEYS } from "../../input/keyboard.ts";
import { adoptStyle } from "../../platform/style.ts";
import { isTouchScreen } from "../../play/plan.ts";
import type { Round } from "../../play/round.ts";
import { DUEL } from "../../text/games.ts";
import { icon } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { bestChip, menuButton, pauseButton } from "./bar.ts";
import { contestOn } from "./contest.ts";
import cornersStyle from "./corners.css" with { type: "text" };
import crowdStyle from "./crowd.css" with { type: "text" };
import style from "./duel.css" with { type: "text" };
import { nameTags, outNews, seatChip, speedControl } from "./entrants.ts";
import type { Face } from "./face.ts";

for (const sheet of [style, crowdStyle, cornersStyle]) adoptStyle(sheet);
await learnKeyLabels();

const ONWARD = "M5 6l6 6-6 6M13 6l6 6-6 6";

export const duel: Face = {
  classes(_, round) {
    const { length } = round.match.people;
    if (isRoundATable(round)) return `corners people-${length}`;
    return length > 1 ? "shared" : round.seats.length > 2 ? "crowd" : "";
  },

  style: ({ look }, { seating }) =>
    seating.map((player, corner) => `--wash-${corner}:${look.skins[player].body}`).join(";"),

  surround: (app, round) => isRoundATable(round) ? corners(app, round) : bars(app, round),

  labels(app, round) {
    const near = round.seating.slice(0, 2);
    const opposite = round.match.people.filter((player) => !near.includes(player));
    return nameTags(contestOn(app, round), round.turned, opposite);
  },

  caption({ keeper: { series }, match, seats, game }) {
    // A game with twists has those to tell of.
    const isPlain = game.setup.twists.length === 0;
    return series && isPlain && match.people.length === 1
      ? DUEL.aim(seats.length, series.target)
      : undefined;
  },

  startHint: ({ match: { people } }) =>
    isTouchScreen() && people.length > 1 ? DUEL.ownPart(people.length) : undefined,

  commentary(app, round) {
    const news = outNews(contestOn(app, round));
    return news ? keyed(news, html`<p class="gone" .textContent=${news}></p>`) : nothing;
  },

  offer: ({ match }) =>
    match.canHurry
      ? html`<button class="primary hurry" @click=${() => match.hurry()}>${
        icon(ONWARD)
      } ${DUEL.hurry}</button>`
      : nothing,
};

/** Several people among more than two snakes. */
function isRoundATable({ match, seats }: Round): boolean {
  return match.people.length > 1 && seats.length > 2;
}

/** One person's bar is near them, and the far one holds everybody else. */
function bars(app: App, round: Round): TemplateResult {
  const [near] = round.seating;
  const others = [...round.seats.keys()].filter((player) => player !== near);
  const theirs = others.map((player) => seat(app, round, player));
  // Two people have a button each. One person has both at the top, as in the other games.
  const isShared = round.match.people.length > 1;
  return html`
    <div class="bar near">${seat(app, round, near)} ${isShared ? pauseButton(round) : nothing}</div>
    <div class="bar far">
      ${others.length > 1
        ? html`<div class="rivals">${theirs}</div>`
        : theirs[0] ?? bestChip(round)}
      <div class="buttons">${isShared ? nothing : pauseButton(round)} ${menuButton(app)}</div>
    </div>
  `;
}

/** A card in each person's own corner. Rivals take the corners that are left. */
function corners(app: App, round: Round): TemplateResult {
  const { seating, seats, match: { people } } = round;
  const owned = people.length === 2 ? [0, 2] : [...people.keys()];
  const spare = [1, 3].filter((corner) => !owned.includes(corner));
  const rivals = [...seats.keys()].filter((player) => !people.includes(player));
  const card = (player: number) => {
    const isPerson = people.includes(player);
    const corner = isPerson
      ? owned.find((corner) => seating[corner] === player)
      : spare[rivals.indexOf(player)];
    return html`
      <div class="corner at-${corner} ${isPerson ? "steered" : ""}" .style=${`--body:${
        app.look.skins[player].body
      }`}>
        ${seat(app, round, player)}
      </div>
    `;
  };
  return html`
    ${[...seats.keys()].map(card)}
    <div class="buttons">${pauseButton(round)} ${menuButton(app)}</div>
  `;
}

function seat(app: App, round: Round, player: number): TemplateResult {
  const { match } = round;
  const contest = contestOn(app, round);
  if (!match.people.includes(player)) return seatChip(contest, player);
  const keys = SEAT_KEYS[match.people.indexOf(player)].map((code) =>
    html`<kbd>${keyLabel(code)}</kbd>`
  );
  const change = (by: 1 | -1) => {
    match.changeSpeed(player, by);
    match.holdResult();
  };
  return html`
    ${seatChip(contest, player)}
    <p class="keys steer">${keys.slice(0, 4)}</p>
    ${speedControl(contest, player, change)}
    <p class="keys">${keys[4]} ${DUEL.speed} ${keys[5]}</p>
  `;
}
