import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { isDealtOn } from "../../../core/game/daily_board.ts";
import { encodeRecord } from "../../../core/game/record_text.ts";
import { disowned, receivedName } from "../../data/levels.ts";
import type { Run } from "../../data/types.ts";
import type { Look } from "../../paint/look.ts";
import { localDate } from "../../platform/local_date.ts";
import { adoptStyle } from "../../platform/style.ts";
import { keepAwake } from "../../platform/wake_lock.ts";
import { causeOf } from "../../play/cause.ts";
import { shapeOf } from "../../play/orientation.ts";
import { planLike } from "../../play/next_plan.ts";
import { Playback } from "../../play/playback.ts";
import { castOf, verdictOn } from "../../play/verdict.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { duration } from "../../text/formats.ts";
import { levelName } from "../../text/levels.ts";
import { detailsOf } from "../../text/names.ts";
import { PLAY } from "../../text/play.ts";
import { REPLAY } from "../../text/replay.ts";
import { headline } from "../../text/result.ts";
import { OBJECT, PlainElement } from "../../ui/element.ts";
import { field } from "../../ui/field.ts";
import { EARLIER, LATER } from "../../ui/icons.ts";
import { figure, iconButton, ICONS } from "../../ui/parts.ts";
import { play, share } from "../actions.ts";
import type { App } from "../app.ts";
import { news } from "../news.ts";
import { lookIn } from "../world_look.ts";
import style from "./replay.css" with { type: "text" };
import { scoreChip, scoreKey } from "./scores.ts";
import { markAnswered, pageTitleOf, titleOf, winLine } from "./summary.ts";

adoptStyle(style);

const RATES = [1, 2, 4, 16, 0.5];

export function replayScreen(app: App): unknown {
  const viewer = html`<snake-replay .app=${app} .look=${app.look} .news=${
    news(app)
  }></snake-replay>`;
  return keyed(app.replay, viewer);
}

/** Watches the app's replay. Every score on it is worked out from the moves. */
class SnakeReplay extends PlainElement {
  static override properties = { app: OBJECT, look: OBJECT, news: OBJECT };
  declare app: App;
  declare look: Look;
  declare news: unknown;
  private playback!: Playback;
  private answered?: Run;

  protected override connect(signal: AbortSignal): void {
    this.playback = new Playback(this.app.replay!, () => this.requestUpdate());
    this.answered = markAnswered(this.app.store, this.playback.record);
    this.playback.rate = this.app.settings.replayRate;
    // Before the page's own keys, which would move the focus instead.
    addEventListener("keydown", (event) => this.onKey(event), { signal, capture: true });
    addEventListener("resize", () => this.requestUpdate(), { signal });
    signal.addEventListener("abort", () => {
      this.playback.running = false;
      keepAwake(this, false);
    });
  }

  protected override render(): TemplateResult {
    const { playback } = this;
    const { game, end } = playback;
    const [width, height] = shapeOf(game.world.board, playback.turned);
    const isRoom = !!playback.record.credits?.names;
    const name = isRoom
      ? [GAME_NAMES.together, ...detailsOf(game.setup, {})].join(" · ")
      : titleOf(game.setup);
    // A string of several scores would not say whose each is.
    const hasKey = isRoom || game.setup.players > 2;
    const chip = html`<p class="chip">${scoreChip(game, end)}</p>`;
    const look = lookIn(this.app, levelOf(game.setup)?.world);
    return html`
      <div class="replay scrolls" .style=${`--columns:${width};--rows:${height};--frame:${look.frame}`}>
        <header>
          ${hasKey ? nothing : chip}
          <h1>${pageTitleOf(playback.record, this.answered)} <small>${name}</small></h1>
          ${iconButton(REPLAY.close, ICONS.close, () => this.app.trail.back())}
        </header>
        ${field(playback, look, PLAY.board(name))}
        <div class="controls">
          ${this.news}
          ${hasKey ? scoreKey(playback, look) : nothing}
          <p class="verdict" role="status" .textContent=${this.verdict()}></p>
          ${this.transport()} ${this.actions()}
        </div>
      </div>
    `;
  }

  /** The app looked for a place for the focus before this had been drawn. */
  protected override firstUpdated(): void {
    this.app.redraw();
  }

  protected override updated(): void {
    this.querySelector("snake-board")!.wake();
    keepAwake(this, this.playback.running);
  }

  /** Who won is there from the start. How it ended waits for the end. */
  private verdict(): string {
    const { end, finished, record: { credits } } = this.playback;
    const { seats, names } = castOf(credits);
    const ending = end.setup.players > 1 && verdictOn(end, credits);
    const stopped = ending ? REPLAY.called : REPLAY.unfinished;
    const how = end.status === "playing" ? stopped : causeOf(end, seats, names);
    const lines = [
      ending && `${headline(ending)}.`,
      winLine(end, this.answered) ?? (finished && how),
    ];
    return lines.filter(Boolean).join(" ");
  }

  private transport(): TemplateResult {
    const { playback } = this;
    const { running, rate, record, game: { world: { time } } } = playback;
    const scrub = ({ target }: Event) => playback.scrub((target as HTMLInputElement).valueAsNumber);
    const nextRate = () => {
      playback.rate = RATES[(RATES.indexOf(rate) + 1) % RATES.length];
      this.app.choose({ replayRate: playback.rate });
    };
    return html`
      <div class="scrubber">
        <input
          type="range"
          aria-label=${REPLAY.position}
          aria-valuetext=${REPLAY.positionOf(duration(time), duration(record.time))}
          max=${record.time}
          .value=${live(String(time))}
          @input=${scrub}
        >
        <span>${figure(duration(time))} <small>/ ${duration(record.time)}</small></span>
      </div>
      <div class="row">
        ${iconButton(REPLAY.stepBack, EARLIER, () => playback.step(-1))}
        ${iconButton(
          running ? REPLAY.pause : REPLAY.play,
          ICONS[running ? "pause" : "play"],
          () => playback.toggle(),
        )}
        ${iconButton(REPLAY.stepForward, LATER, () => playback.step(1))}
        <button class="round" aria-label=${REPLAY.rate(rate)} @click=${nextRate}>${rate}×</button>
      </div>
    `;
  }

  private actions(): TemplateResult {
    const { app, playback: { record } } = this;
    const race = html`<button class="primary" @click=${this.race}>${REPLAY.race}</button>`;
    return html`
      <div class="row">
        ${record.setup.mode === "classic" ? race : nothing}
        <button @click=${() => share(app, record)}>${REPLAY.share}</button>
      </div>
    `;
  }

  private race(): void {
    const { app, playback: { record } } = this;
    const level = levelOf(record.setup);
    // A race against the mark of a level on the shelf counts there. No race is the Journey's.
    const context = level &&
      { source: "replay" as const, id: receivedName(level), name: levelName(disowned(level)) };
    const daily = isDealtOn(localDate(), record.setup) ? localDate() : undefined;
    try {
      play(app, planLike(record.setup, { daily, ghost: encodeRecord(record), level: context }));
    } catch {
      app.say(REPLAY.tooLong);
    }
  }

  private onKey(event: KeyboardEvent): void {
    const { playback } = this;
    const { code, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    if (code === "ArrowLeft") playback.step(-1);
    else if (code === "ArrowRight") playback.step(1);
    else if (code === "KeyP" || (code === "Space" && !(target instanceof HTMLButtonElement))) {
      playback.toggle();
    } else return;
    event.preventDefault();
  }
}

customElements.define("snake-replay", SnakeReplay);
