import { html, type TemplateResult } from "lit";
import type { Round } from "../../play/round.ts";
import { PLAY } from "../../text/play.ts";
import { figure, unseen } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { bestChip, menuButton, pauseButton } from "./bar.ts";
import type { Face } from "./face.ts";

export const classic: Face = { surround: (app, round) => classicBar(app, round, bestChip(round)) };

export function classicBar(app: App, round: Round, besideScore: unknown): TemplateResult {
  const { players: [{ score }], notes: { goal } } = round.game.world;
  return html`
    <header class="bar">
      <p class="score">
        <snake-swatch food .look=${app.look}></snake-swatch>
        ${unseen(PLAY.score)} ${figure(goal ? `${score}/${goal}` : score)}
      </p>
      ${besideScore} ${pauseButton(round)} ${menuButton(app)}
    </header>
  `;
}
