import { html, nothing, type TemplateResult } from "lit";
import type { Mode } from "../../core/internal.ts";
import { keyLabel, SEAT_KEYS } from "../input/keyboard.ts";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import { HEADING_NAMES, playerName } from "../play/words.ts";
import { icon, iconButton, ICONS, quickButton } from "./parts.ts";

/** What each game shows round its board. */
export const STATUS: Record<Mode, (session: Session) => TemplateResult> = {
  classic(session) {
    const { game, ghost } = session.match;
    const [{ score }] = game.world.players;
    return html`
      <header class="bar">
        ${scoreChip(score)}
        ${ghost ? raceChip(score - ghost.game.world.players[0].score) : bestChip(session)}
        ${pauseButton(session.match)} ${menuButton(session)}
      </header>
    `;
  },

  chase(session) {
    const { game: { world }, phase } = session.match;
    const motion = phase === "playing" && HEADING_NAMES[world.players[0].steering.upcoming];
    return html`
      <header class="bar status">
        <p>Contacts <b>${world.monster!.contacts}</b></p>
        <p>Time <b>${Math.floor(world.time / 1000)}</b></p>
        <p>Motion <b>${motion || "Paused"}</b></p>
        ${pauseButton(session.match)} ${menuButton(session)}
      </header>
    `;
  },

  duel(session) {
    const { match } = session;
    const far = match.game.setup.players === 2 ? seat(match, 1) : bestChip(session);
    return html`
      <div class="bar near">${seat(match, 0)} ${pauseButton(match)}</div>
      <div class="bar far">${far} ${menuButton(session)}</div>
    `;
  },
};

export function scoreChip(score: number): TemplateResult {
  return html`<p class="chip"><i class="apple"></i><span class="unseen">Score</span> ${score}</p>`;
}

function bestChip({ best, match }: Session): TemplateResult {
  const { score } = match.game.world.players[0];
  const counts = !match.context.assisted && !match.game.setup.layout;
  return html`
    <p class="chip best ${counts && best > 0 && score > best ? "beaten" : ""}">
      ${icon(ICONS.best)}<span class="unseen">Best</span> ${Math.max(best, counts ? score : 0)}
    </p>
  `;
}

function raceChip(lead: number): TemplateResult {
  const words = lead > 0 ? `You lead by ${lead}` : lead ? `Ghost leads by ${-lead}` : "Level";
  return html`<p class="chip race">${words}</p>`;
}

function seat(match: Match, player: number): TemplateResult {
  const { setup, world: { players, rules } } = match.game;
  const { score, level } = players[player];
  const name = playerName(player, setup, match.context.rival);
  const keys = SEAT_KEYS[player].map((code) => html`<kbd>${keyLabel(code)}</kbd>`);
  const change = (by: 1 | -1, word: string, path: string) =>
    quickButton(`${name}: ${word}`, path, () => match.changeSpeed(player, by));
  const isPerson = player < match.people;
  return html`
    <p class="seat"><i class="skin p${player}"></i>${name} <b>${score}</b></p>
    ${isPerson ? html`<p class="keys steer">${keys.slice(0, 4)}</p>` : nothing}
    <div class="speed">
      ${isPerson ? change(-1, "slower", ICONS.minus) : nothing}
      <span class="level" role="img" aria-label="${name}: speed ${level + 1} of 5">
        ${rules.levels.map((_, bar) =>
          html`<i class=${bar <= level ? "on" : ""} .style=${`--n:${bar}`}></i>`
        )}
      </span>
      ${isPerson ? change(1, "faster", ICONS.plus) : nothing}
    </div>
    ${isPerson ? html`<p class="keys">${keys[4]} speed ${keys[5]}</p>` : nothing}
  `;
}

function pauseButton(match: Match): TemplateResult {
  // Browsers make no click of a tap while another finger is down, as one often is in a Duel.
  const onLift = ({ currentTarget, clientX, clientY }: PointerEvent) => {
    const under = document.elementFromPoint(clientX, clientY);
    if (match.people > 1 && (currentTarget as Element).contains(under)) match.pause();
  };
  return html`
    <button
      class="round"
      aria-label="Pause"
      ?disabled=${!match.running}
      @pointerup=${onLift}
      @click=${() => match.pause()}
    >${icon(ICONS.pause)}</button>
  `;
}

function menuButton(session: Session): TemplateResult {
  return iconButton("Menu", ICONS.menu, () => session.openPage("games"));
}
