import { html, nothing, type TemplateResult } from "lit";
import type { Crash } from "../../core/state/player.ts";
import { bestChip, menuButton, pauseButton } from "../components/bar.ts";
import { caption, hint } from "../components/overlay.ts";
import { iconButton } from "../components/parts.ts";
import { keyLabel, learnKeyLabels } from "../input/key_labels.ts";
import { SEAT_KEYS } from "../input/keyboard.ts";
import { adoptStyle } from "../platform/style.ts";
import type { Match } from "../play/match.ts";
import { playerName } from "../play/words.ts";
import type { Face } from "./face.ts";
import style from "./duel.css" with { type: "text" };

adoptStyle(style);
await learnKeyLabels();

export const face: Face = {
  status(session) {
    const { match } = session;
    const far = match.game.setup.players === 2 ? seat(match, 1) : bestChip(session);
    return html`
      <div class="bar near">${seat(match, 0)} ${pauseButton(match)}</div>
      <div class="bar far">${far} ${menuButton(session)}</div>
    `;
  },

  opening(match) {
    const shared = match.people > 1;
    const ready = match.phase === "ready";
    const start = hint(shared ? "on your own half" : undefined);
    const far = ready ? start : html`<p class="count">${match.count}</p>`;
    // The snakes start in the middle, so the words keep to the edges.
    return html`
      ${nameTags(match)}
      ${shared ? html`<div class="over edge flipped" aria-hidden="true">${far}</div>` : nothing}
      ${ready ? html`<div class="over edge">${caption(match)} ${start}</div>` : nothing}
    `;
  },

  farSide({ match, keeper: { series } }, title) {
    if (match.people < 2 || !series) return nothing;
    const [near, far] = match.game.world.players;
    return html`
      <p class="flipped" aria-hidden="true">
        <b>${title}</b> ${face.cause(match)}<br>
        Ate ${far.score}–${near.score} · Rounds ${series.wins[1]}–${series.wins[0]}
      </p>
    `;
  },

  cause(match) {
    const { players } = match.game.world;
    if (match.game.status === "won") return "Every cell is yours.";
    if (players[0].crash?.cause === "head") return "The snakes met head-on.";
    return players.map(({ crash }, index) =>
      crash ? crashWords(crash, playerName(match, index), playerName(match, 1 - index)) : ""
    ).join(" ");
  },

  scores({ match, keeper: { series } }) {
    const { players } = match.game.world;
    const rounds = players.length > 1;
    const rows = players.map(({ score }, player) =>
      html`
        <tr>
          <th scope="row"><i class="skin p${player}"></i> ${playerName(match, player)}</th>
          <td>${score}</td>
          ${rounds ? html`<td>${series?.wins[player]}</td>` : nothing}
        </tr>
      `
    );
    return html`
      <table>
        <tr class="quiet">
          <td>${series?.draws ? `Draws ${series.draws}` : nothing}</td>
          <th scope="col">Ate</th>
          ${rounds ? html`<th scope="col">Rounds</th>` : nothing}
        </tr>
        ${rows}
      </table>
    `;
  },
};

function seat(match: Match, player: number): TemplateResult {
  const { players, rules } = match.game.world;
  const { score, level } = players[player];
  const name = playerName(match, player);
  const keys = SEAT_KEYS[player].map((code) => html`<kbd>${keyLabel(code)}</kbd>`);
  const bars = rules.levels.map((_, bar) =>
    html`<i class=${bar <= level ? "on" : ""} .style=${`--n:${bar}`}></i>`
  );
  const change = (by: 1 | -1, word: string, path: string) =>
    iconButton(`${name}: ${word}`, path, () => match.changeSpeed(player, by));
  const isPerson = player < match.people;
  return html`
    <p class="seat"><i class="skin p${player}"></i>${name} <b>${score}</b></p>
    ${isPerson ? html`<p class="keys steer">${keys.slice(0, 4)}</p>` : nothing}
    <div class="speed">
      ${isPerson ? change(-1, "slower", "M7 12h10") : nothing}
      <span class="level" role="img" aria-label="${name}: speed ${level + 1} of 5">${bars}</span>
      ${isPerson ? change(1, "faster", "M7 12h10M12 7v10") : nothing}
    </div>
    ${isPerson ? html`<p class="keys">${keys[4]} speed ${keys[5]}</p>` : nothing}
  `;
}

function nameTags(match: Match): unknown {
  const { board, players } = match.game.world;
  return players.map(({ snake: { head }, steering }, player) => {
    // The name goes on a side that the arrows ahead of the snake leave free.
    const row = board.row(head) + (steering.upcoming === 0 ? 1.9 : -0.9);
    const place = `--x:${board.column(head) + 0.5};--y:${row}`;
    return html`<span class="tag p${player}" .style=${place}>${playerName(match, player)}</span>`;
  });
}

function crashWords({ cause: crash }: Crash, name: string, other: string): string {
  const own = { You: "your", Rival: "its" }[name] ?? "their";
  const victim = { You: "you", Rival: "the rival" }[other] ?? other;
  if (crash === "self") return `${name} ran into ${own} own body.`;
  if (crash === "rival") return `${name} ran into ${victim}.`;
  return `${name} hit ${crash === "wall" ? "the wall" : "a block"}.`;
}
