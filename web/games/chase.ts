import { html } from "lit";
import { menuButton, pauseButton } from "../components/bar.ts";
import { awayFrom, hint } from "../components/overlay.ts";
import { adoptStyle } from "../platform/style.ts";
import { HEADING_NAMES } from "../play/words.ts";
import style from "./chase.css" with { type: "text" };
import type { Face } from "./face.ts";

adoptStyle(style);

const seconds = (ms: number) => Math.floor(ms / 1000);

export const face: Face = {
  status(session) {
    const { game: { world }, phase } = session.match;
    const motion = phase === "playing" && HEADING_NAMES[world.players[0].steering.upcoming];
    return html`
      <header class="bar status">
        <p>Contacts <b>${world.notes.contacts ?? 0}</b></p>
        <p>Time <b>${seconds(world.time)}</b></p>
        <p>Motion <b>${motion || "Paused"}</b></p>
        ${pauseButton(session.match)} ${menuButton(session)}
      </header>
    `;
  },

  opening: ({ game: { world: { board, movers } } }) =>
    html`
      <div class="over opening ${awayFrom(board, movers[0].cell)}">
        <div class="intro">
          <p>Steer the <b class="red">red head</b> to eat the numbers 1 to 9.</p>
          <p>Don’t let the <b class="purple">purple monster</b> catch it.</p>
          <p>Walls and your own tail do no harm.</p>
          ${hint()}
        </div>
      </div>
    `,

  cause: ({ game }) =>
    game.status === "won" ? "You ate all nine and got away." : "The monster caught you.",

  scores: ({ match: { game: { world } } }) =>
    html`
      <p class="score"><span class="unseen">Score</span> ${world.players[0].score}</p>
      <p class="quiet">Time ${seconds(world.time)} s · Contacts ${world.notes.contacts ?? 0}</p>
    `,
};
