import { html } from "lit";
import { classicBar, face as classic } from "./classic.ts";
import type { Face } from "./face.ts";

/** Classic as the autopilot plays it, and after the viewer has taken over. */
export const face: Face = {
  ...classic,

  status: (session) =>
    classicBar(
      session,
      html`<p class="chip note">${session.match.watching ? "Autopilot" : "Your turn"}</p>`,
    ),

  scores: (session) =>
    html`${classic.scores(session)} <p class="quiet">Autopilot games set no best.</p>`,
};
