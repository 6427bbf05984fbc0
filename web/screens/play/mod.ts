import { html, nothing, type TemplateResult } from "lit";
import { NONE } from "../../../core/base/grid.ts";
import { adoptStyle } from "../../platform/style.ts";
import { shapeOf, toScreen } from "../../play/orientation.ts";
import { isTouchScreen } from "../../play/plan.ts";
import type { Round } from "../../play/round.ts";
import { GAME_NAMES, NOT_LOADED } from "../../text/app.ts";
import { PAUSE, PLAY, startHint } from "../../text/play.ts";
import { field } from "../../ui/field.ts";
import { figure, icon } from "../../ui/parts.ts";
import type { App } from "../app.ts";
import { news } from "../news.ts";
import type { Face } from "./face.ts";
import { faceLoader, loadPanels } from "./faces.ts";
import style from "./play.css" with { type: "text" };

adoptStyle(style);

export { faceLoader };

/** The panels are fetched as play begins, so that they are there when it stops. */
let hasAskedForPanels = false;
export const loadDock = () => import("./dock.ts");

/** A board up to this much taller than wide leaves much of an upright screen free. */
const SQUARISH = 1.2;

/** The whole play screen. All of it is swipe area, and nothing is ever written over the board. */
export function playScreen(app: App): TemplateResult | undefined {
  const round = app.session.round!;
  const { match, game, keeper, turned } = round;
  const { phase, showsResult, isStopped } = match;
  const face = app.part(faceLoader(game.setup.mode, keeper.context));
  const hasPad = app.settings.pad !== "off" && match.people.length === 1;
  const wantsDock = hasPad || match.watching || match.stepping;
  const dock = wantsDock ? app.part(loadDock) : undefined;
  if (!face || (wantsDock && !dock)) return;

  const panels = isStopped || keeper.canUndo || game.setup.twists.length > 0
    ? app.part(loadPanels)
    : undefined;
  if (match.inPlay && !hasAskedForPanels) app.preload(loadPanels);
  hasAskedForPanels ||= match.inPlay;
  const docked = isStopped ? undefined : dock?.dock(app, round);
  const opens = phase === "ready" || (phase === "countdown" && game.instants === 0);
  const [columns, rows] = shapeOf(game.world.board, turned);
  const look = face.look?.(app, round) ?? app.look;
  const name = keeper.context.level?.name ??
    GAME_NAMES[keeper.context.daily ? "daily" : game.setup.mode];
  const classes = [
    game.setup.mode,
    face.classes?.(app, round),
    rows / columns <= SQUARISH && "square",
    docked && `docked ${hasPad ? app.settings.pad : ""}`,
    showsResult ? "ended" : phase === "paused" && "paused",
  ];
  const words = isStopped
    ? nothing
    : phase === "playing"
    ? face.commentary?.(app, round)
    : prompt(round, face, panels?.twistCaption(game.setup));
  return html`
    <div class="table ${classes.filter(Boolean).join(" ")}"
      .style=${`--columns:${columns};--rows:${rows};--frame:${look.frame};${
        face.style?.(app, round) ?? ""
      }`}>
      <h1 class="unseen">${name}</h1>
      ${showsResult && panels ? nothing : face.surround(app, round)}
      ${match.people.length > 1
        ? html`<div class="foot flipped" aria-hidden="true">${
          showsResult ? panels?.verdict(round) : words
        }</div>`
        : nothing}
      ${field(round, look, PLAY.board(name), {
        steering: PLAY.steering,
        labels: opens ? face.labels?.(app, round) : nothing,
      })}
      <div class="foot">
        ${match.inPlay ? nothing : news(app, phase !== "paused")}
        <div role="status" class="prompt">${words}</div>
        ${face.offer?.(round)}
        ${match.stepping && !isStopped ? dock?.narration(round) : nothing}
        ${keeper.canUndo && (opens || phase === "paused") ? panels?.undoButton(app) : nothing}
        ${showsResult && panels ? (face.result ?? panels.resultPanel)(app, round) : nothing}
        ${phase === "paused" ? panels?.pausePanel(app, round) ?? bareResume(app, round) : nothing}
      </div>
      ${docked}
    </div>
  `;
}

/** What to do next, or the countdown. */
function prompt(round: Round, face: Face, twists?: unknown): unknown {
  const { match } = round;
  if (match.phase === "countdown") return html`<p class="count">${figure(match.count)}</p>`;
  if (match.phase !== "ready") return nothing;
  const hasTwists = round.game.setup.twists.length > 0;
  const caption = face.caption?.(round);
  const { count, heading } = match.nudge;
  const byTouch = isTouchScreen();
  const ways = match.startsItself ? [0, 1, 2, 3] : match.openWays(0);
  // A level's snake can also be barred by its own neck.
  const refusal = match.game.setup.level ? PLAY.barred : PLAY.wall;
  const answer = count === 0 ? "" : heading !== NONE ? refusal : byTouch ? PLAY.tapped : "";
  const how = face.startHint?.(round) ??
    startHint(ways.map((way) => toScreen(way, round.turned)).sort(), byTouch, answer);
  return html`
    ${caption ? html`<small>${caption}</small>` : hasTwists ? twists : nothing}
    <p class="hint" data-beat=${count && 1 + count % 2}>
      ${icon("M9 5l3-3 3 3M19 9l3 3-3 3M9 19l3 3 3-3M5 9l-3 3 3 3M12 12h0")}
      <span .textContent=${how}></span>
    </p>
  `;
}

/** A game can go on even if the pause panel cannot be had. */
function bareResume({ notices }: App, { match }: Round): unknown {
  if (!notices.has(NOT_LOADED)) return nothing;
  return html`<button class="primary" @click=${() => match.resume()}>${PAUSE.resume}</button>`;
}
