import { html, type TemplateResult } from "lit";
import { bestChip, menuButton, pauseButton } from "../components/bar.ts";
import { awayFrom, caption, hint } from "../components/overlay.ts";
import type { Session } from "../play/session.ts";
import type { Face } from "./face.ts";

const CAUSES: Record<string, string> = {
  wall: "You hit the wall.",
  block: "You hit a block.",
  self: "You ran into your own body.",
};

export const face: Face = {
  status: (session) => classicBar(session, bestChip(session)),

  opening(match) {
    const { board, items } = match.game.world;
    return html`<div class="over ${awayFrom(board, items.all[0]?.cell ?? 0)}">${
      caption(match)
    }${hint()}</div>`;
  },

  cause: ({ game }) =>
    CAUSES[game.world.players[0].crash?.cause ?? ""] ?? `Every cell, in ${game.instants} moves.`,

  scores: (session) => apples("score", session),
};

export function classicBar(session: Session, besideScore: unknown): TemplateResult {
  return html`
    <header class="bar">
      ${apples("chip", session)} ${besideScore} ${pauseButton(session.match)} ${menuButton(session)}
    </header>
  `;
}

function apples(style: string, { match }: Session): TemplateResult {
  const [{ score }] = match.game.world.players;
  return html`<p class=${style}><i class="apple"></i><span class="unseen">Score</span> ${score}</p>`;
}
