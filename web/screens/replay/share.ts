import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { restore } from "../../../core/game/create.ts";
import { makeLink } from "../../data/share/link.ts";
import { duration } from "../../text/formats.ts";
import { SHARE } from "../../text/replay.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { postcard, withLink } from "../postcard.ts";
import { lookIn } from "../world_look.ts";
import { scoresOf, titleOf, winLine } from "./summary.ts";

export function sharePage(app: App): TemplateResult {
  const record = app.sharing!;
  const look = lookIn(app, levelOf(record.setup)?.world);
  const body = () => {
    const game = restore(record);

    const line = winLine(game) ?? SHARE.outcome(scoresOf(game), duration(record.time));
    const show = { view: { game, stepping: true } };
    const card = postcard(show, look, titleOf(record.setup), html`<small>${line}</small>`);
    return withLink(card, SHARE.link, (base) => makeLink(record, base));
  };
  return page(app, SHARE.title, guard([record, look], body));
}
