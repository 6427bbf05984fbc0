import { html, nothing, type TemplateResult } from "lit";
import type { Face } from "../games/face.ts";
import type { Look } from "../paint/look.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { countdown } from "./overlay.ts";
import { board, boardShape } from "./parts.ts";

/** Extra controls beside the board, and the classes that have the stylesheet make room for them. */
export interface Dock {
  classes: string;
  content: unknown;
}

export function needsDock({ match, settings }: Session): boolean {
  return match.watching || match.stepping || (settings.pad !== "off" && match.people === 1);
}

/** The whole play screen. All of it is swipe area. */
export function playScreen(session: Session, face: Face, look: Look, dock?: Dock): TemplateResult {
  const { match } = session;
  const { game, context, people, phase } = match;
  const opens = phase === "ready" ||
    (phase === "countdown" && match.startsItself && !game.instants);
  // Screen readers keep the arrow keys for themselves unless told that this is an application.
  return html`
    <div
      class="table ${game.setup.mode} ${dock?.classes} ${people > 1 ? "shared" : ""}"
      .style=${boardShape(game)}
    >
      ${face.status(session)}
      <div class="field" role="application" aria-label="Steer with the arrow keys" tabindex="-1">
        ${board(match, look, `Board: ${gameName(game.setup, context)}`)}
        ${opens ? face.opening(match) : nothing} ${countdown(match)}
      </div>
      ${dock?.content}
    </div>
  `;
}
