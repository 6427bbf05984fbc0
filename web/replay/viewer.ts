import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { restore } from "../../core/game/create.ts";
import { OBJECT, PlainElement } from "../ui/element.ts";
import { board, boardShape, iconButton, ICONS } from "../components/parts.ts";
import { duration } from "../menu/formats.ts";
import type { Look } from "../paint/look.ts";
import { adoptStyle } from "../platform/style.ts";
import { keepAwake } from "../platform/wake_lock.ts";
import type { Session } from "../play/session.ts";
import { gameName } from "../play/words.ts";
import { Playback } from "./playback.ts";
import style from "./replay.css" with { type: "text" };

adoptStyle(style);

/** Hears Android's Back, which would otherwise leave the app. */
const { CloseWatcher } = globalThis as { CloseWatcher?: new (options: object) => EventTarget };

const RATES = [1, 2, 4, 16, 0.5];

/** Watches the session's replay. Every score on it is worked out from the moves. */
class SnakeReplay extends PlainElement {
  static override properties = {
    session: OBJECT,
    look: OBJECT,
    covered: OBJECT,
    close: OBJECT,
    race: OBJECT,
  };
  declare session: Session;
  declare look: Look;
  /** Whether a dialog is open over it. */
  declare covered: boolean;
  declare close: () => void;
  declare race: () => void;
  private playback!: Playback;
  private finalScores = "";

  protected override connect(signal: AbortSignal): void {
    const record = this.session.replay!;
    this.playback = new Playback(record, () => this.requestUpdate());
    this.finalScores = restore(record).world.players.map(({ score }) => score).join("–");
    // Left and right step through the game, before they can be taken to move the focus.
    addEventListener("keydown", (event) => this.onKey(event), { signal, capture: true });
    signal.addEventListener("abort", () => keepAwake(this, false));
    if (CloseWatcher) new CloseWatcher({ signal }).addEventListener("close", () => this.close());
  }

  protected override willUpdate(): void {
    if (this.covered) this.playback.playing = false;
  }

  protected override render(): TemplateResult {
    const { playback } = this;
    const { game } = playback;
    // A record does not say who played, so a Duel is not named after its opponent.
    const name = gameName(game.setup).replace(" · two players", "");
    const scores = game.world.players.map(({ score }) => score).join("–");
    return html`
      <div class="table replay" .style=${boardShape(game)}>
        <header class="bar">
          <p class="chip">
            <span class="unseen">Score</span> ${scores} <small>final ${this.finalScores}</small>
          </p>
          <h2>Replay <small>${name}</small></h2>
          ${iconButton("Close", ICONS.close, this.close)}
        </header>
        <div class="field" tabindex="-1">${board(
          playback,
          this.look,
          `Board: ${name}`,
        )}</div>
        <div class="controls">${this.transport()} ${this.actions()}</div>
      </div>
    `;
  }

  protected override updated(changed: Map<string, unknown>): void {
    this.querySelector("snake-board")!.wake();
    keepAwake(this, this.isConnected && this.playback.playing);
    if (this.covered || !changed.has("covered")) return;
    this.querySelector<HTMLElement>(changed.get("covered") ? ".share" : ".field")!.focus();
  }

  private transport(): TemplateResult {
    const { playback } = this;
    const { playing, rate, record, game: { world: { time } } } = playback;
    const scrub = ({ target }: Event) => {
      playback.playing = false;
      playback.seek((target as HTMLInputElement).valueAsNumber);
    };
    const nextRate = () => {
      playback.rate = RATES[(RATES.indexOf(rate) + 1) % RATES.length];
      this.requestUpdate();
    };
    return html`
      <div class="scrubber">
        <input
          type="range"
          aria-label="Position"
          aria-valuetext="${duration(time)} of ${duration(record.time)}"
          max=${record.time}
          .value=${live(String(time))}
          @input=${scrub}
        >
        <span>${duration(time)} <small>/ ${duration(record.time)}</small></span>
      </div>
      ${iconButton("Step back", "M7 6v12M17 6l-6 6 6 6", () => playback.step(-1))}
      ${iconButton(playing ? "Pause" : "Play", ICONS[playing ? "pause" : "play"], () => {
        playback.toggle();
      })}
      ${iconButton("Step forward", "M17 6v12M7 6l6 6-6 6", () => playback.step(1))}
      <button class="rate" aria-label="Speed ${rate}×" @click=${nextRate}>${rate}×</button>
    `;
  }

  private actions(): TemplateResult {
    const { session, playback: { record } } = this;
    return html`
      <div class="row">
        ${record.setup.mode === "classic"
          ? html`<button class="primary" @click=${this.race}>Race this</button>`
          : nothing}
        <button class="share" @click=${() => session.openPage("share")}>Share</button>
      </div>
    `;
  }

  private onKey(event: KeyboardEvent): void {
    const { playback } = this;
    const { code, target, ctrlKey, metaKey, altKey } = event;
    if (this.covered || ctrlKey || metaKey || altKey) return;
    if (code === "ArrowLeft") playback.step(-1);
    else if (code === "ArrowRight") playback.step(1);
    else if (code === "KeyP" || (code === "Space" && !(target instanceof HTMLButtonElement))) {
      playback.toggle();
    } else return;
    event.preventDefault();
  }
}

customElements.define("snake-replay", SnakeReplay);

declare global {
  interface HTMLElementTagNameMap {
    "snake-replay": SnakeReplay;
  }
}
