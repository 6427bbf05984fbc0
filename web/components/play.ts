import { html, type TemplateResult } from "lit";
import type { Look } from "../paint/scene.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { dock, dockKind } from "./dock.ts";
import { overlay } from "./overlay.ts";
import { boardShape, framedBoard } from "./parts.ts";
import { STATUS } from "./status.ts";

/** The whole play screen. All of it is swipe area. */
export function playScreen(session: Session, look: Look, news: unknown): TemplateResult {
  const { match } = session;
  const { game, context, people } = match;
  const { mode } = game.setup;
  // Screen readers keep the arrow keys for themselves unless told that this is an application.
  return html`
    <div
      class="table ${mode} ${dockKind(session)} ${people > 1 ? "shared" : ""}"
      .style=${boardShape(game)}
    >
      ${STATUS[mode](session)}
      <div class="field" role="application" aria-label="Steer with the arrow keys" tabindex="-1">
        ${framedBoard(match, look, `Board: ${gameName(game.setup, context)}`)} ${overlay(match)}
      </div>
      ${dock(session)}
    </div>
    <div class="news">${news}</div>
  `;
}
