import { html, nothing, type TemplateResult } from "lit";
import type { Game } from "../../core/mod.ts";
import { Installer } from "../platform/install.ts";
import { applyLook, watchLook } from "../platform/look.ts";
import { Offline } from "../platform/offline.ts";
import { keepAwake } from "../platform/wake_lock.ts";
import { bindControls } from "../play/controls.ts";
import { cueFor } from "../play/cues.ts";
import { playCue } from "../platform/feedback.ts";
import { Session } from "../play/session.ts";
import { pauseCard, resultCard } from "./cards.ts";
import { PlainElement } from "./element.ts";
import { news } from "./news.ts";
import { playScreen } from "./play.ts";

type Extras = typeof import("../menu/mod.ts");

/** The root of the page. It shows the session, and loads the menu and replays when they are wanted. */
export class SnakeApp extends PlainElement {
  private readonly session: Session;
  private readonly offline = new Offline(() => this.requestUpdate());
  private readonly installer = new Installer(() => this.requestUpdate());
  private extras?: Extras;

  constructor() {
    super();
    this.session = new Session((event) => {
      const cue = event !== "change" && cueFor(event, this.session);
      if (cue) playCue(cue, this.session.settings);
      this.requestUpdate();
    });
    this.session.open(location.search);
  }

  /** The game on screen. */
  get game(): Game {
    return this.querySelector("snake-board")?.show.view.game ?? this.session.match.game;
  }

  protected override connect(signal: AbortSignal): void {
    bindControls(this, this.session, signal);
    watchLook(() => this.requestUpdate(), signal);
    const followLink = async () => {
      if (location.hash.length > 1) (await this.loadExtras())?.openLink(this.session);
    };
    addEventListener("hashchange", followLink, { signal });
    followLink();
  }

  protected override render(): TemplateResult {
    const { session, offline, installer, extras } = this;
    const { match, page, replay } = session;
    const look = applyLook(session.settings.theme);
    const latest = match.running ? nothing : news(session, offline);
    if ((page || replay) && !extras) this.loadExtras();

    const viewer = replay && extras?.replayScreen(session, look);
    const card = match.phase === "paused" ? pauseCard : match.showsResult && resultCard;
    const dialog = page && extras
      ? extras.menu({ session, look, offline, installer, news: latest })
      : !viewer && card && card(session, latest);
    return html`
      <main>
        <h1 class="unseen">Snake</h1>
        ${viewer ||
          playScreen(session, look, match.phase === "ready" && !dialog ? latest : nothing)}
      </main>
      ${dialog || nothing}
    `;
  }

  protected override updated(): void {
    const { match, linked } = this.session;
    // Otherwise a reload would go back to the link's game instead of the one in progress.
    if (!linked && location.search) history.replaceState(null, "", location.pathname);
    if (this.getAttribute("phase") !== match.phase) this.setAttribute("phase", match.phase);
    keepAwake(match.running);
    this.querySelector("snake-board")?.wake();
    this.querySelector<HTMLDialogElement>(":scope > dialog:not([open])")?.showModal();
    // A dialog that leaves the page takes the focus with it.
    if (document.activeElement === document.body) {
      this.querySelector<HTMLElement>(".field")?.focus();
    }
  }

  private async loadExtras(): Promise<Extras | undefined> {
    this.extras ??= await this.session.load(import("../menu/mod.ts"));
    if (!this.extras) this.session.page = this.session.replay = undefined;
    this.requestUpdate();
    return this.extras;
  }
}

customElements.define("snake-app", SnakeApp);
