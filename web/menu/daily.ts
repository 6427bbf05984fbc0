import { html, nothing, type TemplateResult } from "lit";
import { createEngine } from "../../core/game/create.ts";
import { dailyOptions, streak } from "../../core/game/daily.ts";
import { TWIST_WORDS } from "../text/twists.ts";
import { dailies } from "../data/history.ts";
import type { Store } from "../data/store.ts";
import { localDate } from "../platform/local_date.ts";
import { capital } from "../play/words.ts";
import { dailyLine } from "../share/daily.ts";
import type { MenuContext } from "./context.ts";
import { figures } from "./fields.ts";
import { calendarDay, homeAddress } from "./formats.ts";
import { picture } from "./pictures.ts";
import { resultList } from "./results.ts";
import "./share_box.ts";

export function dailyPage({ session, look }: MenuContext): TemplateResult {
  const { store } = session;
  const today = localDate();
  const game = createEngine(dailyOptions(today));
  const results = dailies(store);
  const best = results.find(({ context }) => context.daily === today);
  const { current, longest } = streakOf(store);
  const twists = game.setup.twists.map((name) =>
    html`<p>${capital(name)} <small>${TWIST_WORDS[name].line}</small></p>`
  );
  // Midnight may have passed since this page was drawn.
  const play = (daily: string) => session.begin({ options: dailyOptions(daily), daily });
  return html`
    <div class="today">
      ${picture({ view: { game, stepping: true } }, look)}
      <div><h3>${calendarDay(today, "long")}</h3>${twists}</div>
    </div>
    <button class="primary" @click=${() => play(localDate())}>Play today’s challenge</button>
    ${figures({ "Today’s best": best?.score ?? "–", Streak: current, Longest: longest })}
    ${best ? dailyShare(store, today, best.score) : nothing}
    <h3>Past results</h3>
    ${resultList(session, results, "One board a day, the same for everyone.")}
  `;
}

export function dailyShare(store: Store, date: string, score: number): TemplateResult {
  const line = dailyLine(date, score, streakOf(store).current, homeAddress());
  return html`<snake-share-box label="Daily result" noun="result" .text=${line}></snake-share-box>`;
}

function streakOf(store: Store): ReturnType<typeof streak> {
  return streak(dailies(store).map(({ context }) => context.daily!), localDate());
}
