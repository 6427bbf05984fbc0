import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Game } from "../../core/mod.ts";
import { resetZoom } from "../input/zoom.ts";
import { loadFont } from "../platform/font.ts";
import { watchSurroundings } from "../platform/theme.ts";
import { keepAwake } from "../platform/wake_lock.ts";
import { news } from "../screens/news.ts";
import type { SnakeBoard } from "../ui/board.ts";
import { PlainElement } from "../ui/element.ts";
import { bindControls } from "./controls.ts";
import { FocusKeeper } from "./focus.ts";
import { followFragment, openFirstScreen } from "./opening.ts";
import { canShow, SCREENS } from "./screens.ts";
import { AppState } from "./state.ts";

/** The root of the page. It shows the screen that the trail has come to. */
export class SnakeApp extends PlainElement {
  private readonly app: AppState = new AppState(() => {
    this.requestUpdate();
    return this.updateComplete;
  });
  private readonly focusKeeper = new FocusKeeper(this);
  private hasOpened = false;
  /** The last screen that could be drawn. It stays up while the next one loads. */
  private shown?: { name: string; content: unknown };

  /** The game on screen. */
  get game(): Game | undefined {
    const board = this.querySelector<SnakeBoard>(".field snake-board");
    const { trail, session } = this.app;
    return trail.screen === "replay" ? board?.show.view.game : session.round?.game;
  }

  protected override async connect(signal: AbortSignal): Promise<void> {
    const { app } = this;
    const { session } = app;
    const on = (type: string, listener: () => void) =>
      addEventListener(type, listener, { signal, capture: true });
    const pause = () => session.round?.match.pause();
    addEventListener("blur", pause, { signal });
    on("pagehide", pause);
    on("gamepaddisconnected", pause);
    // While the page was away, the date may have changed, and what is stored too.
    on("visibilitychange", () => document.hidden ? pause() : app.choose());
    on("storage", () => app.choose());
    on("resize", () => session.followScreen());
    watchSurroundings(() => app.choose(), signal);
    bindControls(this, app, app.sound, signal);
    app.trail.listen(signal, (hash) => followFragment(app, hash));

    await Promise.all([openFirstScreen(app), app.wardrobe.ready]);
    this.hasOpened = true;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { app } = this;
    if (!this.hasOpened) return html`<main></main>`;
    while (!canShow(app)) app.trail.back();
    const name = app.trail.screen;
    const content = app.part(SCREENS[name])?.(app);
    if (content) this.shown = { name, content };
    const { shown } = this;
    if (shown) this.focusKeeper.beforeDrawing(shown.name, app.trail.screens);
    return html`<main>${shown ? keyed(shown.name, shown.content) : news(app)}</main>`;
  }

  protected override updated(): void {
    const { shown, app: { session, sound, settings } } = this;
    if (!shown) return;
    const match = shown.name === "play" ? session.round?.match : undefined;
    this.mark("screen", shown.name);
    this.mark("phase", match?.phase ?? "browsing");
    this.querySelector<SnakeBoard>(".table snake-board")?.wake();
    this.focusKeeper.afterDrawing();
    keepAwake(this, !!match?.inPlay);
    sound.setMusic(settings.music && !!match?.inPlay);
    if (match?.phase === "ready" || match?.phase === "countdown") resetZoom();
    loadFont();
  }

  private mark(name: string, value: string): void {
    if (this.getAttribute(name) !== value) this.setAttribute(name, value);
  }
}

customElements.define("snake-app", SnakeApp);
