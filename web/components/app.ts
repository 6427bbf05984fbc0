import { html, nothing, type TemplateResult } from "lit";
import type { Game } from "../../core/mod.ts";
import { faceLoader } from "../games/mod.ts";
import { resetZoom } from "../input/zoom.ts";
import { watchInstalling } from "../platform/install.ts";
import { applyLook, watchLook } from "../platform/look.ts";
import { Offline } from "../platform/offline.ts";
import { Parts } from "../platform/parts.ts";
import { keepAwake } from "../platform/wake_lock.ts";
import { bindControls } from "../play/controls.ts";
import { cueFor } from "../play/cues.ts";
import { Session } from "../play/session.ts";
import { Sound } from "../sound/mod.ts";
import { pauseCard, resultCard } from "./cards.ts";
import { PlainElement } from "../ui/element.ts";
import { news } from "./news.ts";
import { needsDock, playScreen } from "./play.ts";

const loadMenu = () => import("../menu/mod.ts");
const loadDock = () => import("../dock/dock.ts");

/** The root of the page. It shows the session, loading each part when it is first wanted. */
export class SnakeApp extends PlainElement {
  private readonly session: Session;
  private readonly sound = new Sound(() => this.session.settings);
  private readonly offline = new Offline(() => this.requestUpdate());
  private readonly installer = watchInstalling(() => this.requestUpdate());
  private readonly parts = new Parts(
    () => (this.requestUpdate(), this.updateComplete),
    () => this.session.failToLoad(),
  );

  constructor() {
    super();
    this.session = new Session((event) => {
      const cue = event !== "change" && cueFor(event, this.session);
      if (cue) this.sound.play(cue);
      this.querySelector("snake-board")?.wake();
      this.requestUpdate();
    });
    this.session.open(location.search);
  }

  /** The game on screen. */
  get game(): Game {
    const { replay, match } = this.session;
    return (replay && this.querySelector("snake-board")?.show.view.game) || match.game;
  }

  protected override connect(signal: AbortSignal): void {
    const { session } = this;
    bindControls(this, session, this.sound, signal);
    watchLook(() => this.requestUpdate(), signal);
    const followLink = async () => {
      if (location.hash) (await session.load(loadMenu()))?.openLink(session);
    };
    addEventListener("hashchange", followLink, { signal });
    followLink();
  }

  protected override render(): TemplateResult {
    const { session, offline, installer } = this;
    const { match, page, replay } = session;
    const look = applyLook(session.settings.theme);
    const latest = match.running ? nothing : news(session, offline);
    const extras = page || replay ? this.parts.get(loadMenu) : undefined;
    const face = this.parts.get(faceLoader(match))?.face;
    const docked = needsDock(session);
    const dock = docked ? this.parts.get(loadDock)?.dock(session) : undefined;

    const viewer = replay && extras?.replayScreen(session, look);
    const screen = viewer || (face && (dock || !docked) && playScreen(session, face, look, dock));
    const card = match.phase === "paused" ? pauseCard : match.showsResult && resultCard;
    const dialog = page && extras
      ? extras.menu({ session, look, offline, installer, news: latest })
      : !viewer && face && card && card(session, latest, face);
    const isIdle = !dialog && (!screen || match.phase === "ready");
    return html`
      <main>
        <h1 class="unseen">Snake</h1>
        ${screen || nothing}
        <div class="news">${isIdle && !viewer ? latest : nothing}</div>
      </main>
      ${dialog || nothing}
    `;
  }

  protected override updated(): void {
    const { match, linked } = this.session;
    // Otherwise a reload would go back to the link's game instead of the one in progress.
    if (!linked && location.search) history.replaceState(null, "", location.pathname);
    if (this.querySelector("snake-board") && this.getAttribute("phase") !== match.phase) {
      this.setAttribute("phase", match.phase);
    }
    keepAwake(this, match.running);
    if (match.phase !== "playing" && !this.querySelector("dialog")) resetZoom();
    this.querySelector<HTMLDialogElement>("dialog:not([open])")?.showModal();
    // A dialog or a button that leaves the page takes the focus with it.
    if (document.activeElement === document.body) {
      (this.querySelector("dialog") ?? this.querySelector<HTMLElement>(".field"))?.focus();
    }
  }
}

customElements.define("snake-app", SnakeApp);
