import { html, nothing, type TemplateResult } from "lit";
import type { Face } from "../games/face.ts";
import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";
import { gameName, playerName } from "../play/words.ts";
import { awayFrom } from "./overlay.ts";
import { icon, ICONS } from "./parts.ts";

// The two dialogs that come up over a game. `news` is whatever else the app has to say.

export function pauseCard(session: Session, news: unknown): TemplateResult {
  const { match } = session;
  const resume = () => match.resume();
  return html`
    <dialog class="card" aria-labelledby="title" @close=${resume}>
      <h2 id="title">Paused</h2>
      <p class="quiet">${gameName(match.game.setup, match.context)}</p>
      <button class="primary" autofocus @click=${resume}>${icon(ICONS.play)} Resume</button>
      <div class="row">
        <button @click=${() => session.again()}>Start over</button>
        <button @click=${() => session.openPage("games")}>Menu</button>
      </div>
      ${news}
    </dialog>
  `;
}

/** The result that a finger last came down on. One that was down at the crash never did. */
let touched: Match | undefined;

/** A tap anywhere plays again. */
export function resultCard(session: Session, news: unknown, face: Face): TemplateResult {
  const { match, newBest } = session;
  const { game, watching } = match;
  const { board, players } = game.world;
  const again = () => session.again();
  const onDown = ({ target }: Event) => {
    touched = (target as Element).closest("button, .notice") ? undefined : match;
  };
  const onClick = ({ target }: Event) => {
    if (touched === session.match && !(target as Element).closest("button")) again();
  };
  const crashed = players.find(({ crash }) => crash);
  const [title, cause] = [headline(match), face.cause(match)];
  return html`
    <dialog
      class="card result ${crashed && awayFrom(board, crashed.snake.head)}"
      aria-labelledby="title"
      aria-describedby="outcome"
      @close=${again}
      @pointerdown=${onDown}
      @click=${onClick}
    >
      ${face.farSide?.(session, title)}
      ${newBest ? CONFETTI : nothing}
      <h2 id="title">${title}</h2>
      <div id="outcome">
        <p class="quiet">${cause}</p>
        ${face.scores(session)} ${bestLine(session)}
      </div>
      <button class="primary" autofocus @click=${again}>${watching
        ? "Watch"
        : "Play"} again</button>
      <div class="row">
        <button @click=${() => session.watch(game.record())}>Replay</button>
        <button @click=${() => session.openPage("share")}>Share</button>
        <button @click=${() => session.openPage("games")}>Menu</button>
      </div>
      ${news}
    </dialog>
  `;
}

const CONFETTI = html`
  <div class="confetti">
    ${Array.from({ length: 18 }, (_, n) => html`<i .style=${`--n:${n}`}></i>`)}
  </div>
`;

function headline(match: Match): string {
  const { status, winner } = match.game;
  if (status === "lost") return "Game over";
  if (match.watching) return "Board filled";
  if (status === "over" && winner === null) return "A draw";
  const name = playerName(match, winner ?? 0);
  return name === "You" ? "You win!" : `${name} wins!`;
}

function bestLine({ newBest, best, match }: Session): unknown {
  if (newBest) return html`<p class="new-best">${icon(ICONS.best)} New best!</p>`;
  return best > 0 && match.game.status !== "over"
    ? html`<p class="quiet">Best ${best}</p>`
    : nothing;
}
