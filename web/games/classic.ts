import { html, nothing, type TemplateResult } from "lit";
import { bestChip, menuButton, pauseButton } from "../components/bar.ts";
import { awayFrom, caption, hint } from "../components/overlay.ts";
import { Garden } from "../paint/garden.ts";
import type { Match } from "../play/match.ts";
import type { Face } from "./face.ts";

const CAUSES: Record<string, string> = {
  wall: "You hit the wall.",
  block: "You hit a block.",
  self: "You ran into your own body.",
};

export const face: Face = {
  scene: Garden,

  status(session) {
    const { match } = session;
    const lead = match.ghost && scoreOf(match) - match.ghost.game.world.players[0].score;
    return html`
      <header class="bar">
        ${apples("chip", match)} ${lead === undefined ? bestChip(session) : raceChip(lead)}
        ${pauseButton(match)} ${menuButton(session)}
      </header>
    `;
  },

  opening(match) {
    const { board, food } = match.game.world;
    return html`<div class="over ${awayFrom(board, food.cells[0])}">${
      caption(match)
    }${hint()}</div>`;
  },

  cause: ({ game }) =>
    CAUSES[game.world.players[0].crash!] ?? `Every cell, in ${game.instants} moves.`,

  scores({ match }) {
    const { ghostScore } = match;
    const race = scoreOf(match) > ghostScore! ? "You beat the ghost’s" : "The ghost scored";
    return html`
      ${apples("score", match)}
      ${match.ghost ? html`<p class="quiet">${race} ${ghostScore}</p>` : nothing}
    `;
  },
};

function scoreOf({ game }: Match): number {
  return game.world.players[0].score;
}

function apples(style: string, match: Match): TemplateResult {
  return html`
    <p class=${style}><i class="apple"></i><span class="unseen">Score</span> ${scoreOf(match)}</p>
  `;
}

function raceChip(lead: number): TemplateResult {
  const words = lead > 0 ? `You lead by ${lead}` : lead ? `Ghost leads by ${-lead}` : "Level";
  return html`<p class="chip race">${words}</p>`;
}
