import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { restore } from "../../../core/game/create.ts";
import { makeLink } from "../../data/share/link.ts";
import { duration } from "../../text/formats.ts";
import { levelName } from "../../text/levels.ts";
import { gameName } from "../../text/names.ts";
import { SHARE } from "../../text/replay.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { linkBox, postcard } from "../postcard.ts";
import { scoresOf, winLine } from "./viewer.ts";

export function sharePage(app: App): TemplateResult {
  const { record } = app.sharing!;
  const body = () => {
    const game = restore(record);
    const level = levelOf(record.setup);
    const name = level ? levelName(level) : gameName(record.setup);
    const line = winLine(game) ?? SHARE.outcome(scoresOf(game), duration(record.time));
    return html`
      ${postcard({ view: { game, stepping: true } }, app.look, name, html`<small>${line}</small>`)}
      ${until(linkBox(SHARE.link, (base) => makeLink(record, base)))}
    `;
  };
  return page(app, SHARE.title, guard([record, app.look], body));
}
