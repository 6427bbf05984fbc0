import { html, nothing, type TemplateResult } from "lit";
import type { Match } from "../play/match.ts";
import { isTouchScreen } from "../play/plan.ts";
import { gameName, playerName } from "../play/words.ts";

/** What is written over the board before play: a hint or the countdown, and whose snake is whose. */
export function overlay(match: Match): TemplateResult {
  const { phase, count } = match;
  const counting = phase === "countdown";
  return html`
    ${(phase === "ready" || counting) && match.startsItself ? tags(match) : nothing}
    <div class="over" role="status">
      ${phase === "ready" ? hint(match) : nothing}
      ${counting ? html`<p class="count beat${count}">${count}</p>` : nothing}
    </div>
  `;
}

function hint(match: Match): TemplateResult {
  const { game: { setup, world }, context, people, ghost } = match;
  const touch = isTouchScreen();
  const line = !touch
    ? "Press an arrow key or WASD to start"
    : people > 1
    ? "Swipe on your own half to start"
    : "Swipe anywhere to start";
  const title = ghost ? "Race the ghost" : setup.twists.length > 0 && gameName(setup, context);
  return html`
    ${world.monster ? CHASE_INTRODUCTION : nothing}
    ${title ? html`<p class="caption">${title}</p>` : nothing}
    ${people > 1 ? html`<p class="hint flipped" aria-hidden="true">${line}</p>` : nothing}
    <p class="hint">${touch ? html`<i class="finger"></i>` : nothing}${line}</p>
  `;
}

const CHASE_INTRODUCTION = html`
  <div class="intro">
    <h2>Chase</h2>
    <p>Steer the <b class="red">red head</b> and eat the numbers 1 to 9.</p>
    <p>Keep away from the <b class="purple">purple monster</b>. Walls and your tail do no harm.</p>
  </div>
`;

function tags({ game: { setup, world: { board, players } }, context }: Match): unknown {
  if (players.length < 2) return nothing;
  return players.map(({ snake: { head }, steering }, player) => {
    // The name goes on the side that the arrows ahead of the snake leave free.
    const row = board.row(head) + (steering.upcoming === 0 ? 1.9 : -0.9);
    const place = `--x:${board.column(head) + 0.5};--y:${row}`;
    const name = playerName(player, setup, context.rival);
    return html`<span class="tag p${player}" .style=${place}>${name}</span>`;
  });
}
