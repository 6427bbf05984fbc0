import { html, nothing, type TemplateResult } from "lit";
import { checkOptions } from "../../../core/game/options.ts";
import { GAMES, type Mode } from "../../../core/rules/catalog.ts";
import type { Speed } from "../../../core/state/clock.ts";
import type { Settings } from "../../data/types.ts";
import { choicesFor, duelSeats, planFor } from "../../play/plan.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { CHASE } from "../../text/games.ts";
import { HOME } from "../../text/home.ts";
import { SPEED_NAMES } from "../../text/names.ts";
import { OPTIONS, OWN_BOARD, SEATS } from "../../text/options.ts";
import { choice, tiles } from "../../ui/fields.ts";
import "../../ui/preview.ts";
import { play } from "../actions.ts";
import type { App } from "../app.ts";
import { PICTURES } from "../home/pictures.ts";
import { page } from "../page.ts";
import { continues, isBetweenRounds, playNextRound } from "./mid_match.ts";
import { playFoot } from "./play_foot.ts";
import { against, opponentIn, seatPicker } from "./seats.ts";
import { twistChoices, twistRemarks } from "./twists.ts";

export function classicSheet(app: App): TemplateResult {
  const { board, speed, twists } = app.settings;
  const set = setter(app, "classic");
  return sheet(
    app,
    "classic",
    html`
      ${choice(OPTIONS.board, OPTIONS.boards, board, (board) => set({ board }))}
      ${speedChoice(app, "classic", (speed) => set({ speed }))}
      ${speed === "step" ? html`<small>${OPTIONS.step}</small>` : nothing}
      ${twistChoices(app, "classic", twists, (twists) => set({ twists }), (maze) => set({ maze }))}
      <button @click=${() => app.trail.show("own")}>${GAME_NAMES.own}</button>
      <small>${OWN_BOARD.offer}</small>
    `,
  );
}

export function chaseSheet(app: App): TemplateResult {
  const set = setter(app, "chase");
  const look = (label: string, original: boolean) => ({
    label,
    picture: html`<snake-preview .show=${PICTURES.chase} .base=${app.look} .choice=${{
      ...app.settings,
      original,
    }}></snake-preview>`,
    on: app.settings.original === original,
    act: () => app.choose({ original }),
  });
  return sheet(
    app,
    "chase",
    html`
      <p class="about">${CHASE.numbers} ${CHASE.monster}</p>
      ${speedChoice(app, "chase", (chaseSpeed) => set({ chaseSpeed }))}
      <div class="pair">${tiles(OPTIONS.look, "radio", [
        look(OPTIONS.garden, false),
        look(OPTIONS.original, true),
      ])}</div>
    `,
  );
}

export function duelSheet(app: App): TemplateResult {
  const { settings } = app;
  const set = setter(app, "duel");
  const seats = duelSeats(settings);
  const opponent = opponentIn(seats);
  const twists = settings.duelTwists ?? settings.twists;
  const rounds = choice<string>(
    OPTIONS.rounds,
    OPTIONS.targets,
    String(settings.rounds),
    (n) => set({ rounds: Number(n) }),
  );
  return sheet(
    app,
    "duel",
    html`
      ${choice(OPTIONS.against, OPTIONS.opponents, opponent, (duel) => set(against(duel, seats)))}
      ${seatPicker(app, set)}
      <small id="seating">${seats.length > 2
        ? SEATS.party
        : OPTIONS.opponentLines[opponent!]}</small>
      ${opponent === "alone" ? nothing : rounds}
      ${speedChoice(app, "duel", (duelSpeed) => set({ duelSpeed }))}
      ${twistChoices(
        app,
        "duel",
        twists,
        (duelTwists) => set({ duelTwists }),
        (maze) => set({ maze }),
      )}
    `,
  );
}

function sheet(app: App, mode: Mode, body: TemplateResult): TemplateResult {
  const plan = planFor(mode, app.settings);
  const best = app.store.best(checkOptions({ ...plan.options, seed: 0 }), plan);
  const { round } = app.session;
  const isUnderWay = round?.game.setup.mode === mode && round.match.phase === "paused";
  const isMidMatch = mode === "duel" && isBetweenRounds(app);
  const goesOn = isMidMatch && continues(round!, plan);
  const whole = html`
    ${isMidMatch
      ? html`<p class="about">${goesOn ? OPTIONS.matchGoesOn : OPTIONS.newMatch}</p>`
      : nothing}
    ${isUnderWay ? html`<p class="about">${OPTIONS.underWay}</p>` : nothing} ${body}
    ${isUnderWay
      ? html`<button @click=${() => app.trail.show("settings")}>${HOME.settings}</button>`
      : nothing}
  `;
  const remarks = GAMES[mode].takesTwists ? twistRemarks(app, mode) : undefined;
  const start = () => goesOn ? playNextRound(app, plan) : play(app, plan);
  return page(app, GAME_NAMES[mode], whole, playFoot(start, best), remarks);
}

function speedChoice(app: App, mode: Mode, choose: (speed: Speed) => void): TemplateResult {
  const labels = Object.fromEntries(GAMES[mode].speeds.map((speed) => [speed, SPEED_NAMES[speed]]));
  return choice<Speed>(OPTIONS.speed, labels, choicesFor(mode, app.settings).speed, choose);
}

/** Changes one game's options, for its next game too, and leaves the other games' as they are. */
function setter(app: App, mode: Mode): (change: Partial<Settings>) => void {
  return (change) => {
    const { settings } = app;
    const others = {
      chaseSpeed: choicesFor("chase", settings).speed,
      duelSpeed: choicesFor("duel", settings).speed,
      duelTwists: settings.duelTwists ?? settings.twists,
    };
    const touchesShared = "speed" in change || "twists" in change;
    app.choose({ ...(touchesShared && others), ...change });
    app.session.goOn((sequels) => sequels.followOptions(mode));
  };
}
