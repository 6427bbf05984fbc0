// The four places of the next match, and who has each.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Rival, RIVALS } from "../../data/types.ts";
import { distinctSnakes } from "../../paint/looks/distinct.ts";
import { withSnakes } from "../../paint/looks/seats.ts";
import { MAX_SEATS, type RoomState, type Seat } from "../../protocol/room_state.ts";
import { isolated } from "../../text/formats.ts";
import { OPTIONS } from "../../text/options.ts";
import { LOBBY } from "../../text/room.ts";
import { PLUS } from "../../ui/icons.ts";
import { icon, iconButton, ICONS, unseen } from "../../ui/parts.ts";
import "../../ui/swatch.ts";
import type { RoomVisit } from "./visit.ts";

/** Every phone works out the same snakes. Rivals take what the people leave. */
export function snakesOf(seats: readonly Seat[]): string[] {
  return distinctSnakes(seats.map(({ rival, look }) => rival ? undefined : look));
}

export function nameOfGuest({ name }: { name: string }): string {
  return isolated(name || LOBBY.nameless);
}

/** Whether a person's seat is being steered for them. */
export function isAway({ members }: RoomState, { member }: Seat): boolean {
  return member !== undefined && !members.some(({ id, away }) => id === member && !away);
}

/** Who has left since the last match began, if anyone has. */
export function departures({ leavers }: RoomVisit): string {
  return leavers.length > 0 ? LOBBY.haveLeft(leavers.map(nameOfGuest)) : "";
}

export function seats({ app, room }: RoomVisit, state: RoomState): TemplateResult {
  const { lineup, members, host } = state;
  const look = withSnakes(app.look, snakesOf(lineup));
  const rivals = lineup.flatMap(({ rival }) => rival ?? []);
  const people = lineup.length - rivals.length;

  const swatch = (seat: number) =>
    html`<snake-swatch .look=${look} .player=${seat}></snake-swatch>`;
  const person = (seat: Seat) => {
    const { member, name } = seat;
    const isReady = members.some(({ id, ready }) => id === member && ready);
    const badge = member === room.me
      ? LOBBY.you
      : isAway(state, seat)
      ? LOBBY.away
      : isReady && LOBBY.ready;
    return html`
      <b dir="auto" translate="no" .textContent=${name || LOBBY.nameless}></b>
      ${member === host
        ? html`<span class="crown">${icon(ICONS.best)} ${unseen(LOBBY.picks)}</span>`
        : nothing}
      ${badge ? html`<span class="badge">${badge}</span>` : nothing}
    `;
  };
  const rival = (level: Rival, seat: number) => {
    const words = html`${swatch(seat)} <b>${LOBBY.rival} · ${OPTIONS.opponents[level]}</b>`;
    if (!room.isHost) return words;
    const next = RIVALS[(RIVALS.indexOf(level) + 1) % RIVALS.length];
    return html`
      <button class="level-up" @click=${() =>
        room.setRivals(rivals.with(seat - people, next))}>${words} ${unseen(
          LOBBY.changeRival,
        )}</button>
      ${iconButton(
        LOBBY.removeRival(seat + 1),
        ICONS.close,
        () => room.setRivals(rivals.toSpliced(seat - people, 1)),
      )}
    `;
  };
  const taken = (seat: Seat, place: number) =>
    html`
      <li class=${seat.member === room.me ? "own" : ""}>
        ${seat.rival ? rival(seat.rival, place) : html`${swatch(place)} ${person(seat)}`}
      </li>
    `;
  const addRival = () => room.setRivals([...rivals, "normal"]);
  const free = (_: unknown, n: number) =>
    html`
      <li class="free">${room.isHost && n === 0
        ? html`<button @click=${addRival}>${icon(PLUS)} ${LOBBY.addRival}</button>`
        : LOBBY.free}</li>
    `;

  const bench = members.filter(({ id }) => !lineup.some(({ member }) => member === id));
  return html`
    <section class="party">
      <ul aria-label=${LOBBY.players} aria-live="polite">
        ${repeat(lineup, ({ member }, place) => member ?? `rival ${place - people}`, taken)}
        ${Array.from({ length: MAX_SEATS - lineup.length }, free)}
      </ul>
      ${bench.length > 0 ? html`<small>${LOBBY.bench(bench.map(nameOfGuest))}</small>` : nothing}
    </section>
  `;
}
