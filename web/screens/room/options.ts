import { html, type TemplateResult } from "lit";
import { GAMES } from "../../../core/rules/catalog.ts";
import type { RoomState } from "../../protocol/room_state.ts";
import { SPEED_NAMES } from "../../text/names.ts";
import { OPTIONS } from "../../text/options.ts";
import { LOBBY } from "../../text/room.ts";
import { TWIST_WORDS } from "../../text/twists.ts";
import { choice } from "../../ui/fields.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import { twistChoices } from "../options/twists.ts";
import type { RoomVisit } from "./visit.ts";

type Options = RoomState["options"];

const SPEEDS = Object.fromEntries(GAMES.duel.speeds.map((speed) => [speed, SPEED_NAMES[speed]]));

/** What the first player has chosen, as the others read it. */
export function chosenOptions({ speed, rounds, twists }: Options): TemplateResult {
  return html`
    <section class="chosen" aria-live="polite">
      <h2>${LOBBY.game}</h2>
      <p>${LOBBY.rules(speed, rounds)}</p>
      ${twistLines(twists)}
    </section>
  `;
}

export function optionFields({ app, room }: RoomVisit, options: Options): TemplateResult {
  const { speed, rounds, twists } = options;
  const set = (change: Partial<Options>) => room.choose({ ...options, ...change });
  // The twists are offered as they would be for a Duel with these options.
  const settings = { ...app.settings, duelSpeed: speed, duelTwists: twists };
  const names = twists.map((name) => TWIST_WORDS[name].name).join(", ") || LOBBY.noTwists;
  return html`
    ${choice<string>(OPTIONS.rounds, OPTIONS.targets, String(rounds), (n) => set({ rounds: +n }))}
    ${choice<Options["speed"]>(OPTIONS.speed, SPEEDS, speed, (speed) => set({ speed }))}
    <details @toggle=${reveal}>
      <summary>${OPTIONS.twists} <small>${names}</small></summary>
      <section>
        ${twistChoices({ settings, look: app.look }, "duel", twists, (twists) => set({ twists }))}
        ${twistLines(twists)}
      </section>
    </details>
  `;
}

/** It is the last thing on the page, so it would open out of sight. */
function reveal({ target }: Event): void {
  const details = target as HTMLDetailsElement;
  if (details.open) details.scrollIntoView({ block: "start" });
}
