import { noteDeeds } from "../data/deeds.ts";
import { readAhead } from "../data/read_ahead.ts";
import * as reader from "../data/reader.ts";
import { rescue } from "../data/rescue.ts";
import { bindBoardTaps } from "../input/board_tap.ts";
import { bindPage } from "../input/mod.ts";
import { resetZoom } from "../input/zoom.ts";
import { wantEffects } from "../paint/load.ts";
import { loadFont } from "../platform/font.ts";
import { Offline } from "../platform/offline.ts";
import { surviveTranslation } from "../platform/translation.ts";
import { keepAwake } from "../platform/wake_lock.ts";
import type { Match } from "../play/match.ts";
import { Sound } from "../sound/mod.ts";
import { NOT_LOADED } from "../text/app.ts";
import "../ui/swatch.ts";
import { fingers, obey, roundOnScreen } from "./controls.ts";
import { cuePlayer } from "./cues.ts";
import { FocusKeeper } from "./focus.ts";
import { lookAhead } from "./look_ahead.ts";
import type { AppState } from "./state.ts";

/**
 * All that the first picture can do without, loaded straight after it: the offline copy, the
 * typeface, the score's icon, effects, sound, gamepads, and the care of taps, focus and the
 * screen's light.
 */
export class Comforts {
  private readonly sound: Sound;
  private readonly focus: FocusKeeper;

  constructor(root: HTMLElement, private readonly app: AppState, signal: AbortSignal) {
    const sound = this.sound = app.sound = new Sound(() => app.settings);
    this.focus = new FocusKeeper(root);
    const offline = app.offline = new Offline(() => app.redraw());
    app.store.learn(reader);
    app.choose();
    const catchUp = () => {
      rescue(app.store);
      app.redraw();
    };
    const reading = readAhead(app.store).then(catchUp);
    if (offline.isServing) lookAhead(app, reading);
    // The player may be back from a tab of release 1.0.
    addEventListener("focus", catchUp, { signal });
    app.isSettled = true;
    const playCue = cuePlayer(sound);
    app.onEvent = (event, round) => {
      playCue(event, round);
      if (event.type === "ended") noteDeeds(app.store, round.game, round.keeper.context);
    };
    sound.listen(signal);
    wantEffects();
    loadFont();
    surviveTranslation();
    bindBoardTaps(signal, fingers(app));
    bindPage(signal, {
      send: (command) => app.visit ? app.visit.obey(command) : obey(app, command),
      isBrowsing: () => (roundOnScreen(app) ?? app.visit)?.match?.isStopped ?? true,
      isInPlay: () => !!(roundOnScreen(app) ?? app.visit)?.match?.inPlay,
      back: () => app.trail.back(),
      onGamepad: () => sound.wake(),
      load: (part) => part().catch(() => void app.say(NOT_LOADED)),
    });
  }

  beforeDrawing(screen: string): void {
    this.focus.beforeDrawing(screen, this.app.trail.screens);
  }

  /** `match` is the one on screen, if any. */
  afterDrawing(match?: Pick<Match, "phase" | "inPlay">): void {
    // Taking the focus lays the page out, which for a result is work enough for a task.
    if (match?.phase === "ended") setTimeout(() => this.focus.afterDrawing());
    else this.focus.afterDrawing();
    keepAwake(this, !!match?.inPlay);
    this.sound.follow(!!match?.inPlay, this.app.settings.music);
    if (match?.phase === "ready" || match?.phase === "countdown") resetZoom();
  }
}
