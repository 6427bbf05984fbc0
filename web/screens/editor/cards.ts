// A finished level, as its author shares it and as a friend receives it.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { type Level, LIMITS } from "../../../core/blueprint/level.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import { Desk } from "../../data/desk.ts";
import { measureOf, winOf } from "../../data/levels.ts";
import { makeLevelLink } from "../../data/share/level_link.ts";
import type { Run } from "../../data/types.ts";
import { levelPlan } from "../../play/level_plan.ts";
import { EDITOR, RECEIVED, TEXT_FORM } from "../../text/editor.ts";
import { aimWords, goalWords, levelName } from "../../text/levels.ts";
import { MARKS, meritWords } from "../../text/marks.ts";
import { SHARE } from "../../text/replay.ts";
import { figures } from "../../ui/fields.ts";
import { sketch } from "../../ui/sketch.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import { play, share, watch } from "../actions.ts";
import type { App } from "../app.ts";
import { playFoot } from "../options/play_foot.ts";
import { page } from "../page.ts";
import { framed, postcard, withLink } from "../postcard.ts";
import { withAims } from "./aims.ts";

export function levelSharePage(app: App, desk: Desk): TemplateResult {
  const { entry } = desk;
  // A received level is passed on with the mark that it came with.
  const run = entry.mark ?? winOf(entry);
  const body = () => {
    if (!run) return html`<p class="empty">${EDITOR.unwon}</p>`;
    const level = entry.mark ? desk.level : withAims(desk.level, run);
    const lines = html`${goalLines(level)} <p>${MARKS.mark}: ${figureOf(level, run)}</p>`;
    const link = (base: string) => makeLevelLink(level, decodeRecord(run.record), base);
    return html`
      ${withLink(postcard(sketch(level), app.look, levelName(level), lines), RECEIVED.link, link)}
      <button @click=${() => app.trail.show("levelText")}>${TEXT_FORM.title}</button>
    `;
  };
  return page(app, SHARE.title, guard([entry.text, run?.record, app.look], body));
}

export function receivedPage(app: App, desk: Desk): TemplateResult {
  const { level, name, entry: { mark, best } } = desk;
  const remix = () => {
    const title = RECEIVED.remixOf(levelName(level)).slice(0, LIMITS.name).toWellFormed().trim();
    // Its aims would not suit another board, so the copy takes them from its new author's win.
    Desk.begin(app.store, { ...level, name: title, aims: [] }).save();
    // This takes the link out of the address, or a reload would open it in the copy's place.
    app.trail.show("editor");
  };
  const answer = () => share(app, decodeRecord(best!.record));
  const body = html`
    <div class="postcard large">
      ${framed(sketch(level), app.look)}
      <div>
        <b dir="auto">${levelName(level)}</b> ${goalLines(level)}
        ${level.hint ? html`<q dir="auto">${level.hint}</q>` : nothing} ${twistLines(level.twists)}
      </div>
    </div>
    ${figures([MARKS.mark, figureOf(level, mark)], [MARKS.best, figureOf(level, best)])}
    <div class="row">
      ${best ? html`<button @click=${answer}>${MARKS.answer}</button>` : nothing}
      <button @click=${() => watch(app, decodeRecord(mark!.record))}>${RECEIVED.watch}</button>
      <button @click=${remix}>${RECEIVED.remix}</button>
      <button @click=${() => app.trail.show("levelShare")}>${EDITOR.share}</button>
    </div>
  `;
  const start = () => play(app, levelPlan(level, { source: "received", id: name }));
  return page(app, RECEIVED.title, body, playFoot(start));
}

function goalLines(level: Level): unknown {
  return [goalWords(level), ...level.aims.map(aimWords)].map((line) =>
    html`<small class="aim">${line}</small>`
  );
}

function figureOf(level: Level, run?: Run): string {
  return run ? meritWords(measureOf(level), run.merit) : "–";
}
