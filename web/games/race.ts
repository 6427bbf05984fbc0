import { html } from "lit";
import { hint } from "../components/overlay.ts";
import { classicBar, face as classic } from "./classic.ts";
import type { Face } from "./face.ts";

/** Classic against the ghost of a recorded game. */
export const face: Face = {
  ...classic,

  status(session) {
    const { game, ghost } = session.match;
    const lead = game.world.players[0].score - ghost!.game.world.players[0].score;
    const words = lead > 0 ? `You lead by ${lead}` : lead ? `Ghost leads by ${-lead}` : "Tied";
    return classicBar(session, html`<p class="chip note">${words}</p>`);
  },

  opening: ({ ghostScore }) =>
    html`<div class="over"><p class="caption">Race the ghost: it scored ${ghostScore}</p>${hint()}</div>`,

  scores(session) {
    const { game, ghostScore = 0 } = session.match;
    const beaten = game.world.players[0].score > ghostScore;
    return html`
      ${classic.scores(session)}
      <p class="quiet">${beaten ? "You beat the ghost’s" : "The ghost scored"} ${ghostScore}</p>
    `;
  },
};
