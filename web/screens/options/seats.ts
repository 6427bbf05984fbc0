import { html, nothing, type TemplateResult } from "lit";
import { type Occupant, RIVALS, type Settings } from "../../data/types.ts";
import { keyLabel, learnKeyLabels } from "../../input/key_labels.ts";
import { SEAT_KEYS } from "../../input/keyboard.ts";
import { adoptStyle } from "../../platform/style.ts";
import { whoIs } from "../../play/outcome.ts";
import { duelSeats, type Opponent } from "../../play/plan.ts";
import { SEATS } from "../../text/options.ts";
import { nameOf } from "../../text/result.ts";
import { PLUS } from "../../ui/icons.ts";
import { icon, iconButton, ICONS } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";
import { gamepadMark } from "../play/gamepad_mark.ts";
import style from "./seats.css" with { type: "text" };

adoptStyle(style);
await learnKeyLabels();

const MOST = 4;
/** In the order that taps go through them. */
const OCCUPANTS: readonly Occupant[] = ["person", ...RIVALS];
const PERSON = "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20q1-5 7-5t7 5";
const ROBOT = "M5 9h14v11H5zM12 9V4M9.5 14h0M14.5 14h0";

/** A Duel's four seats as pictures. A tap fills an empty one, or changes who sits in it. */
export function seatPicker(app: App, set: (change: Partial<Settings>) => void): TemplateResult {
  const seats = duelSeats(app.settings);
  const seatAll = (all: Occupant[]) => set(settingsFor(all));

  const place = (player: number) => {
    const occupant: Occupant | undefined = seats[player];
    const name = nameOf(whoIs(player, seats));
    const next = OCCUPANTS[(OCCUPANTS.indexOf(occupant) + 1) % OCCUPANTS.length];
    // A newcomer is most likely of a kind with the last one.
    const act = () => seatAll(occupant ? seats.with(player, next) : [...seats, seats.at(-1)!]);
    const snake = html`<snake-swatch .look=${app.look} .player=${player}></snake-swatch>`;
    const face = occupant
      ? html`${snake} <b>${name}</b> ${steeredBy(seats, player)}`
      : html`${icon(PLUS)} ${SEATS.add}`;
    const remove = () => seatAll(seats.toSpliced(player, 1));
    return html`
      <li class=${occupant ? "" : "free"} .style=${`--body:${app.look.skins[player].body}`}>
        ${player === 0
          ? html`<p>${face}</p>`
          : html`<button aria-describedby="seating" @click=${act}>${face}</button>`}
        ${occupant && player > 0 ? iconButton(SEATS.remove(name), ICONS.close, remove) : nothing}
      </li>
    `;
  };
  const shown = Math.min(seats.length + 1, MOST);
  return html`<ul class="seats" aria-label=${SEATS.title}>${
    Array.from({ length: shown }, (_, player) => place(player))
  }</ul>`;
}

/** The one opponent that describes a line-up, if one does: its rivals' level, or else friends. */
export function opponentIn([, ...others]: Occupant[]): Opponent | undefined {
  const [level, ...rest] = others.filter((seat) => seat !== "person");
  if (!level) return others.length > 0 ? "friend" : "alone";
  return rest.every((other) => other === level) ? level : undefined;
}

/** Keeps the number of snakes. A level is for the rivals, or with none, for all but the first. */
export function against(opponent: Opponent, [first, ...others]: Occupant[]): Partial<Settings> {
  if (opponent === "alone" || others.length < 2) return { duel: opponent, party: [] };
  const peopleStay = others.some((seat) => seat !== "person");
  const change = (seat: Occupant) =>
    opponent === "friend" || (seat === "person" && peopleStay) ? "person" : opponent;
  return settingsFor([first, ...others.map(change)]);
}

/** A rival's level, or for a person their keys, on a device that may have some. */
function steeredBy(seats: Occupant[], player: number): TemplateResult {
  const occupant = seats[player];
  const before = seats.slice(0, player).filter((other) => other === "person").length;
  const [up, right, down, left] = SEAT_KEYS[before].map(keyLabel);
  return html`
    <small>
      ${icon(occupant === "person" ? PERSON : ROBOT)} ${SEATS.occupants[occupant]}
      ${occupant === "person"
        ? html`<span class="typed">${up}${left}${down}${right}</span> ${gamepadMark(before)}`
        : nothing}
    </small>
  `;
}

/** One or two seats are what `duel` has always said, so that release 1.0 follows the choice. */
function settingsFor([, ...others]: Occupant[]): Partial<Settings> {
  if (others.length > 1) return { party: others };
  const [other = "alone"] = others;
  return { party: [], duel: other === "person" ? "friend" : other };
}
