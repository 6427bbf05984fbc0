import { html, nothing, type TemplateResult } from "lit";
import { keyLabel, learnKeyLabels } from "../../input/key_labels.ts";
import { SEAT_KEYS } from "../../input/keyboard.ts";
import { adoptStyle } from "../../platform/style.ts";
import { whoIs } from "../../play/outcome.ts";
import type { Round } from "../../play/round.ts";
import { DUEL } from "../../text/games.ts";
import { nameOf, tagOf } from "../../text/result.ts";
import { figure, iconButton } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";
import { bestChip, menuButton, pauseButton } from "./bar.ts";
import style from "./duel.css" with { type: "text" };
import type { Face } from "./face.ts";
import { placeTags } from "./tags.ts";
import { tally } from "./tally.ts";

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

  labels: (round) =>
    placeTags(round).map(([x, y], player) =>
      html`
        <span class="tag ${player === round.seating[1]
          ? "opposite"
          : ""}" .style=${`--x:${x};--y:${y}`}>
          <span>${tagOf(whoIs(player, round.seats))}</span>
        </span>
      `
    ),

  caption({ keeper: { series }, match }) {
    return series && match.people.length === 1 ? DUEL.aim(series.target) : undefined;
  },
};

function seat(app: App, round: Round, player: number): TemplateResult {
  const { match, game, keeper } = round;
  const { players, rules, notes: { goal } } = game.world;
  const { score, level } = players[player];
  const name = nameOf(whoIs(player, round.seats));
  const keys = SEAT_KEYS[player].map((code) => html`<kbd>${keyLabel(code)}</kbd>`);
  const bars = rules.levels.map((_, bar) =>
    html`<i class=${bar <= level ? "on" : ""} .style=${`--n:${bar}`}></i>`
  );
  const controls = html`
    <p class="keys steer">${keys.slice(0, 4)}</p>
    <div class="speed" @mousedown=${keepFocus} @click=${() => match.holdResult()}>
      ${iconButton(DUEL.slower(name), "M7 12h10", () => match.changeSpeed(player, -1))}
      <span class="level" role="img" aria-label=${DUEL.level(
        name,
        level + 1,
        bars.length,
      )} data-label=${DUEL.speed}>${bars}</span>
      ${iconButton(DUEL.faster(name), "M7 12h10M12 7v10", () => match.changeSpeed(player, 1))}
    </div>
    <p class="keys">${keys[4]} ${DUEL.speed} ${keys[5]}</p>
  `;
  return html`
    <p class="seat">
      <snake-swatch .look=${app.look} .player=${player}></snake-swatch>
      <span class="name">${name}</span> ${figure(goal ? `${score}/${goal}` : score)} ${tally(
        keeper.series,
        player,
      )}
    </p>
    ${match.people.includes(player) ? controls : nothing}
  `;
}

/** A click must not take the focus, or the Space that was meant for the game would press it again. */
function keepFocus(event: Event): void {
  event.preventDefault();
}
