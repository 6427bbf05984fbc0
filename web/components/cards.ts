import { html, nothing, type TemplateResult } from "lit";
import type { Engine } from "../../core/internal.ts";
import type { Session } from "../play/session.ts";
import { crashWords, gameName, playerName } from "../play/words.ts";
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

/** The touch that began on the result card's backdrop. One from before the crash never does. */
let freshTouch: number | undefined;

export function resultCard(session: Session, news: unknown): TemplateResult {
  const { match: { game, people, watching }, newBest } = session;
  const again = () => session.again();
  const onDown = ({ target, pointerId }: PointerEvent) => {
    freshTouch = (target as Element).closest("button, .notice") ? undefined : pointerId;
  };
  const onClick = () => {
    if (freshTouch !== undefined) again();
    freshTouch = undefined;
  };
  const title = headline(session);
  const causes = causesOf(session);
  return html`
    <dialog
      class="card result ${awayFromCrash(game)}"
      aria-labelledby="title"
      aria-describedby="outcome"
      @close=${again}
      @pointerdown=${onDown}
      @click=${onClick}
    >
      ${people > 1
        ? html`<p class="flipped" aria-hidden="true"><b>${title}</b>${causes}</p>`
        : nothing}
      ${newBest ? CONFETTI : nothing}
      <h2 id="title">${title}</h2>
      <div id="outcome">
        <p class="quiet">${causes}</p>
        ${game.status === "over" ? duelScores(session) : soloScore(session)}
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

function headline({ match: { game, context, watching } }: Session): string {
  if (game.status === "lost") return "Game over";
  if (game.status === "won") return watching ? "Board filled" : "You win!";
  if (game.winner === null) return "A draw";
  const name = playerName(game.winner, game.setup, context.rival);
  return name === "You" ? "You win!" : `${name} wins!`;
}

function causesOf({ match: { game, context } }: Session): string {
  const { players, monster } = game.world;
  if (game.status === "won") {
    return monster ? "All nine numbers eaten." : `Every cell, in ${game.instants} moves.`;
  }
  if (players[0].crash === "head") return "The snakes met head-on.";
  const name = (player: number) => playerName(player, game.setup, context.rival);
  return players.map(({ crash }, i) => crash ? crashWords(crash, name(i), name(1 - i)) : "")
    .join(" ");
}

function soloScore(session: Session): TemplateResult {
  const { game: { world }, ghostScore } = session.match;
  const [{ score }] = world.players;
  const chase = world.monster &&
    `${Math.floor(world.time / 1000)} s, contacts ${world.monster.contacts}`;
  const race = ghostScore !== undefined &&
    `${score > ghostScore ? "You beat the ghost’s" : "The ghost scored"} ${ghostScore}`;
  return html`
    <p class="score">
      ${world.monster ? nothing : html`<i class="apple"></i>`}
      <span class="unseen">Score</span> ${score}
    </p>
    ${chase || race ? html`<p class="quiet">${chase || race}</p>` : nothing} ${bestLine(session)}
  `;
}

function duelScores(session: Session): TemplateResult {
  const { match: { game, context }, tally } = session;
  const rows = game.world.players.map(({ score }, player) =>
    html`
      <tr>
        <th><i class="skin p${player}"></i> ${playerName(player, game.setup, context.rival)}</th>
        <td>${score}</td>
        <td>${tally[player]}</td>
      </tr>
    `
  );
  return html`
    <table>
      <tr class="quiet"><td>${tally[2]
        ? `Draws ${tally[2]}`
        : ""}</td><th>Ate</th><th>Rounds</th></tr>
      ${rows}
    </table>
    ${session.newBest ? bestLine(session) : nothing}
  `;
}

function bestLine({ newBest, best, match }: Session): unknown {
  if (newBest) return html`<p class="new-best">${icon(ICONS.best)} New best!</p>`;
  if (match.context.assisted) return html`<p class="quiet">Autopilot games set no best.</p>`;
  return best > 0 ? html`<p class="quiet">Best ${best}</p>` : nothing;
}

/** Classes that put the card on the side of the screen where it does not hide the crash. */
function awayFromCrash({ world: { board, players } }: Engine): string {
  const head = players.find(({ crash }) => crash)?.snake.head;
  if (head === undefined) return "";
  return `${board.row(head) < board.height / 2 ? "low" : "high"} ${
    board.column(head) < board.width / 2 ? "east" : "west"
  }`;
}
