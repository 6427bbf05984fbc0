import type { Hello } from "../../protocol/messages.ts";
import {
  type Guest,
  MAX_NAME,
  MAX_SEATS,
  type Member,
  type RivalLevel,
  type Seat,
} from "../../protocol/room_state.ts";
import type { Connection } from "./connection.ts";
import { LIMITS } from "./limits.ts";

/** A member, with all that the others are not told. */
export interface Place {
  readonly id: number;
  readonly token: string;
  guest: Guest;
  connection?: Connection;
  /** When it lost its connection. */
  droppedAt: number;
  hidden: boolean;
  away: boolean;
  /** Whether it has asked for a rematch. */
  ready: boolean;
  /** When it was last given a seat. */
  seatedAt: number;
}

/** Who is in a room, in order of arrival. */
export class Roster {
  places: Place[] = [];
  private arrivals = 0;

  get members(): Member[] {
    return this.places.map(({ id, guest, away, ready }) => ({ id, ...guest, away, ready }));
  }

  get host(): Place | undefined {
    return this.places.find(({ away }) => !away) ?? this.places[0];
  }

  /** Whether somebody would play next, and all those present who would have asked to. */
  get areAllReady(): boolean {
    if (!this.places.some(({ ready }) => ready)) return false;
    const present = this.seated().filter(({ away }) => !away);
    return present.length > 0 && present.every(({ ready }) => ready);
  }

  claimedBy({ token, spare }: Hello, now: number): Place | undefined {
    return this.places.find((place) => place.token === token) ??
      this.places.find((place) => place.token === spare && isSilent(place, now));
  }

  /** A new place, if there is room for one. */
  add(guest: Guest): Place | undefined {
    if (this.places.length >= LIMITS.members) return undefined;
    const place = {
      id: this.arrivals++,
      token: crypto.randomUUID(),
      guest,
      droppedAt: 0,
      hidden: false,
      away: false,
      ready: false,
      seatedAt: -1,
    };
    this.places.push(place);
    return place;
  }

  /** A name that another member has gets a number. */
  introduce(place: Place, { name, look }: Guest): void {
    const taken = this.places.flatMap((other) => other === place ? [] : other.guest.name);
    let own = name;
    for (let number = 2; own && taken.includes(own); number++) {
      const suffix = ` ${number}`;
      own = [...name].slice(0, MAX_NAME - suffix.length).join("").trim() + suffix;
    }
    place.guest = { name: own, look };
  }

  remove(place: Place): void {
    this.places = this.places.filter((other) => other !== place);
  }

  /** Notes who is away, and lets go of those long gone. Says whether anything changed. */
  review(now: number, isPlaying: (place: Place) => boolean): boolean {
    let hasChanged = false;
    for (const place of this.places) {
      const { connection, hidden, droppedAt } = place;
      const away = hidden || isSilent(place, now);
      const isGone = !connection && now - droppedAt > LIMITS.absence && !isPlaying(place);
      hasChanged ||= isGone || away !== place.away;
      place.away = away;
      if (isGone) this.remove(place);
    }
    return hasChanged;
  }

  /** The next match's seats. */
  lineup(rivals: RivalLevel[]): Seat[] {
    return [
      ...this.seated().map(({ id, guest }) => ({ ...guest, member: id })),
      ...rivals.map((rival) => ({ name: "", look: "", rival })),
    ].slice(0, MAX_SEATS);
  }

  /** If there are too few seats, they go to those present who have waited longest. */
  private seated(): Place[] {
    const chosen = this.places
      .toSorted((a, b) => +a.away - +b.away || a.seatedAt - b.seatedAt)
      .slice(0, MAX_SEATS);
    return this.places.filter((place) => chosen.includes(place));
  }
}

function isSilent({ connection }: Place, now: number): boolean {
  return !connection || now - connection.heardAt > LIMITS.away;
}
