import { html, nothing, type TemplateResult } from "lit";
import { restore } from "../../../core/game/create.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import type { GameContext, Result, Summary } from "../../data/types.ts";
import { verdictOn } from "../../play/verdict.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { calendarDay, isolated, moment } from "../../text/formats.ts";
import { WATCH } from "../../text/games.ts";
import { HISTORY } from "../../text/history.ts";
import { dailyDetails, detailsOf } from "../../text/names.ts";
import { headline } from "../../text/result.ts";
import { crown, icon, ICONS } from "../../ui/parts.ts";
import { watch } from "../actions.ts";
import type { App } from "../app.ts";

type Listed = Result & { isBest?: boolean };

/** The rows that a list opens with, and those that each "Show more" adds. */
const FIRST_ROWS = 25;
const MORE_ROWS = 100;
/** The least height of a row with its gap, and the time for a screenful of them to be drawn. */
const ROW_PIXELS = 64;
const DRAWING_MS = 150;
/** By the list's name. */
const rowsShown = new Map<string, number>();
/** By record. */
const winners = new Map<string, string>();

/** Finished games, each of which opens its replay. */
export function resultList(
  app: App,
  name: string,
  results: Listed[],
  empty: string,
): TemplateResult {
  const shown = rowsShown.get(name) ?? screenful(app, name);
  async function showMore({ currentTarget }: Event): Promise<void> {
    const list = (currentTarget as Element).previousElementSibling!;
    rowsShown.set(name, shown + MORE_ROWS);
    await app.redraw();
    list.children[shown].querySelector("button")?.focus({ preventScroll: true });
  }
  const more = results.length > shown
    ? html`<button @click=${showMore}>${HISTORY.more(results.length - shown)}</button>`
    : nothing;
  const row = (result: Listed) =>
    result.record
      ? html`<li><button class="entry" @click=${() => watchStored(app, result)}>${
        describe(result)
      } ${icon(ICONS.play)}</button></li>`
      : html`<li class="entry">${describe(result)}</li>`;
  // Rows that have yet to be drawn keep their room, so that a flick at once goes as far.
  const room = rowsShown.has(name) ? 0 : (Math.min(results.length, FIRST_ROWS) - 1) * ROW_PIXELS;
  // An empty list takes the focus in its rows' place, so that keys can still scroll to it.
  return results.length > 0
    ? html`<ul .style=${`min-height:${room}px`}>${results.slice(0, shown).map(row)}</ul>${more}`
    : html`<p class="empty" tabindex="0">${icon(ICONS.best)} ${empty}</p>`;
}

/** A list is slowest the first time, so it starts with the rows in view, and the rest follow. */
function screenful(app: App, name: string): number {
  const showTheRest = () => {
    if (!rowsShown.has(name)) rowsShown.set(name, FIRST_ROWS);
    app.redraw();
  };
  // From Home, it is only being rehearsed.
  if (app.trail.screen !== "home") setTimeout(showTheRest, DRAWING_MS);
  return Math.min(FIRST_ROWS, Math.ceil(innerHeight / ROW_PIXELS) - 1);
}

function describe({ setup, context, score, date, isBest, record }: Listed): TemplateResult {
  const names = record
    ? decodeRecord(record).credits?.names?.filter(Boolean).map(isolated)
    : undefined;
  const { daily } = context;
  const title = titleOf(setup, context, !!names);
  const details = names ? [title, ...names] : detailsIn(setup, context);
  const heading = record && names && winnerIn(record) || title;
  return html`
    <b>${score}</b>
    <span>
      ${heading} ${isBest ? crown() : nothing}
      <small>${details.join(" · ")}</small>
    </span>
    <small>${daily ? calendarDay(daily) : moment(date)}</small>
  `;
}

function titleOf(
  { mode }: Summary,
  { level, assisted, daily }: GameContext,
  isRoom: boolean,
): string {
  if (level) return level.name;
  if (assisted) return WATCH.autopilot;
  if (daily) return GAME_NAMES.daily;
  return GAME_NAMES[isRoom ? "together" : mode];
}

function detailsIn(setup: Summary, context: GameContext): string[] {
  const { level, daily } = context;
  if (level) return [level.source === "journey" ? GAME_NAMES.journey : HISTORY.level];
  return daily ? dailyDetails(setup, context) : detailsOf(setup, context);
}

/** A room's rounds are alike but for who won. Finding that plays the round, so it is done once. */
function winnerIn(text: string): string {
  if (!winners.has(text)) {
    try {
      const record = decodeRecord(text);
      winners.set(text, headline(verdictOn(restore(record), record.credits)!));
    } catch {
      // Opening the replay says what is wrong with it.
      winners.set(text, "");
    }
  }
  return winners.get(text)!;
}

function watchStored(app: App, { record: text, context: { rival } }: Result): void {
  try {
    const record = decodeRecord(text!);
    restore(record);
    // A version 1 record does not say who played, but its result does.
    watch(app, rival ? { credits: { seats: ["person", rival] }, ...record } : record);
  } catch (error) {
    app.say(HISTORY.cannotOpen((error as Error).message));
  }
}
