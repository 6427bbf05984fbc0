import { html } from "lit";
import { GAME_NAMES } from "../../text/app.ts";
import { calendarDay } from "../../text/formats.ts";
import { RACE, WATCH } from "../../text/games.ts";
import { TWIST_WORDS } from "../../text/twists.ts";
import { twistPicture } from "../options/twist_pictures.ts";
import { aside, point } from "./aside.ts";
import { note } from "./bar.ts";
import { classic, classicBar } from "./classic.ts";
import type { Face } from "./face.ts";

/** Classic against the ghost of a recorded game. */
export const race: Face = {
  surround(app, round) {
    const { game, ghost } = round.match;
    const lead = game.world.players[0].score - ghost!.game.world.players[0].score;
    return classicBar(app, round, note(RACE.lead(lead)));
  },
  caption: ({ ghostScore }) => RACE.opening(ghostScore!),
};

/** Classic as the autopilot plays it, and after the viewer has taken over. */
export const watched: Face = {
  surround: (app, round) =>
    classicBar(app, round, note(round.match.watching ? WATCH.autopilot : WATCH.yours)),
};

/** The daily challenge, whose square board leaves room to say what today's twists do. */
export const daily: Face = {
  surround(app, round) {
    const twist = (name: keyof typeof TWIST_WORDS) =>
      point(
        twistPicture(name),
        html`<b>${TWIST_WORDS[name].name}</b> <span class="line">${TWIST_WORDS[name].line}</span>`,
      );
    return html`
      ${classic.surround(app, round)} ${aside(html`
        <div class="points three">
          <h2>${GAME_NAMES.daily} · ${calendarDay(round.keeper.context.daily!)}</h2>
          ${round.game.setup.twists.map(twist)}
        </div>
      `)}
    `;
  },
};
