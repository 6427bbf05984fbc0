import { html, nothing, type TemplateResult } from "lit";
import { keyLabel, learnKeyLabels } from "../../input/key_labels.ts";
import { SEAT_KEYS } from "../../input/keyboard.ts";
import { adoptStyle } from "../../platform/style.ts";
import type { Round } from "../../play/round.ts";
import { DUEL } from "../../text/games.ts";
import type { App } from "../app.ts";
import { bestChip, menuButton, pauseButton } from "./bar.ts";
import style from "./duel.css" with { type: "text" };
import { contestOn, nameTags, seatChip, speedControl } from "./entrants.ts";
import type { Face } from "./face.ts";

adoptStyle(style);
await learnKeyLabels();

export const duel: Face = {
  classes: (_, { match }) => match.people.length > 1 ? "shared" : "",

  style({ look }, { seating }) {
    const [near, far] = seating.map((player) => look.skins[player].body);
    return `--near:${near};--far:${far}`;
  },

  surround(app, round) {
    const [near, far] = round.seating;
    const isAlone = round.game.setup.players === 1;
    // Two people have a button each. One person has both at the top, as in the other games.
    const isShared = round.match.people.length > 1;
    return html`
      <div class="bar near">${seat(app, round, near)} ${isShared
        ? pauseButton(round)
        : nothing}</div>
      <div class="bar far">
        ${isAlone ? bestChip(round) : seat(app, round, far)}
        <div class="buttons">${isShared ? nothing : pauseButton(round)} ${menuButton(app)}</div>
      </div>
    `;
  },

  labels: (app, round) => nameTags(contestOn(app, round), round.turned, [round.seating[1]]),

  caption({ keeper: { series }, match }) {
    return series && match.people.length === 1 ? DUEL.aim(series.target) : undefined;
  },
};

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
