import { html, type TemplateResult } from "lit";
import type { Game } from "../../core/mod.ts";
import { watchSurroundings } from "../platform/theme.ts";
import { news } from "../screens/news.ts";
import type { SnakeBoard } from "../ui/board.ts";
import { PlainElement } from "../ui/element.ts";
import type { Comforts } from "./comforts.ts";
import { bindControls } from "./controls.ts";
import { followFragment, openFirstScreen } from "./opening.ts";
import { canShow, SCREENS } from "./screens.ts";
import { AppState } from "./state.ts";

/** Late enough for the first screen to have been painted, and too soon for anyone to notice. */
const COMFORTS_AFTER_MS = 150;

/** The root of the page. It shows the screen that the trail has come to. */
export class SnakeApp extends PlainElement {
  private readonly app: AppState = new AppState(() => {
    this.requestUpdate();
    return this.updateComplete;
  });
  #comforts?: Comforts;
  #isFetchingComforts = false;
  #signal!: AbortSignal;
  #hasOpened = false;
  /** The last screen that could be drawn. It stays up while the next one loads. */
  #shown?: { name: string; content: unknown };

  /** The game on screen. */
  get game(): Game | undefined {
    const board = this.querySelector<SnakeBoard>(".field snake-board");
    const { trail, session, visit } = this.app;
    return trail.screen === "replay"
      ? board?.show.view.game
      : (visit ? visit.match : session.round)?.game;
  }

  protected override async connect(signal: AbortSignal): Promise<void> {
    const { app } = this;
    const { session } = app;
    this.#signal = signal;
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
    bindControls(this, app, signal);
    app.trail.listen(signal, (hash) => followFragment(app, hash));

    await app.start();
    await Promise.all([openFirstScreen(app), app.wardrobe.ready]);
    this.#hasOpened = true;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { app } = this;
    if (!this.#hasOpened) return html`<main></main>`;
    while (!canShow(app)) app.trail.back();
    const name = app.trail.screen;
    const content = app.part(SCREENS[name])?.(app);
    if (content) this.#shown = { name, content };
    const shown = this.#shown;
    if (shown) this.#comforts?.beforeDrawing(shown.name);
    return html`<main>${shown ? shown.content : news(app)}</main>`;
  }

  protected override updated(): void {
    const shown = this.#shown;
    const { session, visit } = this.app;
    if (!shown) return;
    const match = shown.name === "play" ? session.round?.match : visit?.match;
    this.#mark("screen", shown.name);
    this.#mark("phase", match?.phase ?? "browsing");
    this.querySelector<SnakeBoard>(".table snake-board")?.wake();
    if (this.#comforts) return this.#comforts.afterDrawing(match);
    if (!this.#isFetchingComforts) setTimeout(() => this.#fetchComforts(), COMFORTS_AFTER_MS);
    this.#isFetchingComforts = true;
  }

  /** If they cannot be had, the game plays without them, and the next drawing asks again. */
  async #fetchComforts(): Promise<void> {
    const part = await import("./comforts.ts").catch(() => undefined);
    // Running its file and starting it are each enough work for one task.
    await new Promise((resolve) => setTimeout(resolve));
    this.#isFetchingComforts = false;
    if (!part) return;
    this.#comforts = new part.Comforts(this, this.app, this.#signal);
    this.requestUpdate();
  }

  #mark(name: string, value: string): void {
    if (this.getAttribute(name) !== value) this.setAttribute(name, value);
  }
}

customElements.define("snake-app", SnakeApp);
