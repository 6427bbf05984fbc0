// The two ways in which a replay shows its score.
import { html, nothing, type TemplateResult } from "lit";
import { levelOf, progressOf } from "../../../core/blueprint/progress.ts";
import type { Engine } from "../../../core/game/engine.ts";
import type { Player } from "../../../core/state/player.ts";
import type { Look } from "../../paint/look.ts";
import { whoIs } from "../../play/outcome.ts";
import type { Playback } from "../../play/playback.ts";
import { castOf } from "../../play/verdict.ts";
import { goalWords } from "../../text/levels.ts";
import { REPLAY } from "../../text/replay.ts";
import { nameOf, RESULT } from "../../text/result.ts";
import { figure, unseen } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import { scoresOf } from "./summary.ts";

/** How far a level's goal has come, or else the score beside the one that it ends on. */
export function scoreChip(game: Engine, end: Engine): TemplateResult {
  const level = levelOf(game.setup);
  if (!level) {
    return html`${unseen(REPLAY.score)} ${figure(scoresOf(game))} <small>${
      REPLAY.final(scoresOf(end))
    }</small>`;
  }
  const { done, of } = progressOf(level, game.world);
  return html`${of > 0 ? figure(`${done}/${of}`) : nothing} <small>${goalWords(level)}</small>`;
}

/** Which snake is whose, and what each has eaten. */
export function scoreKey(
  { game, record: { credits, setup } }: Playback,
  look: Look,
): TemplateResult {
  const { seats, names } = castOf(credits);
  const entry = ({ index, score }: Player) =>
    html`
      <span>
        <snake-swatch .look=${look} .player=${index}></snake-swatch>
        <bdi .textContent=${nameOf(whoIs(index, seats, names))}></bdi> <small>${RESULT.ate(
          score,
        )}</small>
      </span>
    `;
  return html`<p class="cast">${game.world.players.slice(0, setup.players).map(entry)}</p>`;
}
