import { checkOptions } from "../../../core/game/options.ts";
import { checkBlend } from "../../../core/twists/needs.ts";
import type { Hello, Objection, Refusal, Report, Request } from "../../protocol/messages.ts";
import { write } from "../../protocol/wire_text.ts";
import type { RivalLevel, RoomOptions, RoomState, Seat } from "../../protocol/room_state.ts";
import type { Connection } from "./connection.ts";
import { gameOptions, Match, type Venue } from "./match.ts";
import { type Place, Roster } from "./roster.ts";

/** What a room needs of the server. */
export interface House {
  drawSeed(): number;
  /** Whether there is time to think for these seats' rivals too. */
  canSeat(seats: Seat[]): boolean;
}

/** One room: its members, its options and its match. Rooms share nothing. */
export class Room {
  readonly roster = new Roster();
  match?: Match;
  private options: RoomOptions = { speed: "normal", twists: [], rounds: 3 };
  private rivals: RivalLevel[] = [];
  private rounds = 0;

  /** `activeAt` is when anybody last did anything. */
  constructor(private readonly house: House, public activeAt: number) {}

  /** The match, while it is on. */
  get running(): Match | undefined {
    return this.match?.standings.over ? undefined : this.match;
  }

  /** Gives a phone its old place if its token names one, and otherwise a new one. */
  admit(connection: Connection, hello: Hello, now: number): Place | Refusal {
    const { guest, hidden, sent } = hello;
    const known = this.roster.claimedBy(hello, now);
    const place = known ?? this.roster.add(guest);
    if (!place) return "full";
    // A hello that was held up on an abandoned socket must not push out the socket after it.
    if (place.connection && place.connection.openedAt > connection.openedAt) return "replaced";
    place.connection?.refuse("replaced");
    Object.assign(place, { connection, hidden, away: hidden });
    // A member who comes back keeps the look that they had here.
    this.roster.introduce(place, { ...guest, look: place.guest.look });
    this.activeAt = now;

    const { id: me, token } = place;
    connection.tell({ type: "welcome", me, token, address: connection.lanAddress, sent, now });
    this.publish();
    const { match } = this;
    // A match that was over before somebody came is nothing to them.
    if (!match || !known && match.standings.over) return place;
    if (match.playerOf(me) >= 0) match.played.forEach((round) => connection.tell(round));
    connection.tell(match.round.describe());
    return place;
  }

  drop(place: Place, now: number): void {
    place.connection = undefined;
    place.droppedAt = now;
  }

  hear(place: Place, request: Request, now: number): void {
    const reply = (report: Report) => place.connection?.tell(report);
    if (request.type !== "ping") this.activeAt = now;
    switch (request.type) {
      case "steer":
        return this.steer(place, request, now);
      case "ping":
        return reply({ type: "pong", sent: request.sent, now });
      case "repair":
        return this.match && reply(this.match.round.describe());
      case "hide":
        place.hidden = request.hidden;
        return this.review(now);
      case "introduce":
        this.roster.introduce(place, request.guest);
        return this.publish();
      case "leave":
        this.roster.remove(place);
        place.connection?.close();
        return this.publish();
      default: {
        const reason = this.arrange(place, request, now);
        if (reason) reply({ type: "declined", reason });
      }
    }
  }

  tick(now: number): void {
    this.review(now);
    if (this.roster.areAllReady) this.startForTheReady(now);
    this.running?.tick(now);
    // An empty room may wait long for somebody to come back, and keeps little meanwhile.
    if (this.roster.places.length === 0) this.match = undefined;
  }

  close(reason: Refusal): void {
    for (const { connection } of this.roster.places) connection?.refuse(reason);
  }

  private review(now: number): void {
    const isPlaying = ({ id }: Place) => (this.running?.playerOf(id) ?? -1) >= 0;
    if (this.roster.review(now, isPlaying)) this.publish();
  }

  private steer(place: Place, turn: { round: number; command: number }, now: number): void {
    const { match } = this;
    const player = match?.playerOf(place.id) ?? -1;
    if (!match || player < 0 || turn.round !== match.round.number) return;
    const command = match.round.accept(player, turn.command, now);
    place.connection?.tell({ type: "answer", command });
    if (command !== undefined) this.tell({ type: "turn", player, command }, place);
  }

  /** What only the first player may ask, except that anybody may be ready for a rematch. */
  private arrange(place: Place, request: Request, now: number): Objection | undefined {
    // Whoever has just spoken is not away, though the last tick may have found them so.
    this.review(now);
    const isHost = place === this.roster.host;
    if (request.type === "start") {
      if (this.running) return undefined;
      if (isHost) return this.start(now);
      place.ready = !!this.match;
      return void this.publish();
    }
    if (!isHost) return undefined;
    if (request.type === "rivals") this.rivals = request.rivals;
    if (request.type === "choose") {
      if (!isPlayable(request.options)) return "options";
      this.options = request.options;
    }
    this.publish();
  }

  /** If it cannot start, they are told why, and have to ask again. */
  private startForTheReady(now: number): void {
    const reason = this.start(now);
    if (!reason) return;
    for (const place of this.roster.places) {
      if (place.ready) place.connection?.tell({ type: "declined", reason });
      place.ready = false;
    }
    this.publish();
  }

  private start(now: number): Objection | undefined {
    const seats = this.roster.lineup(this.rivals);
    if (seats.length < 2) return "players";
    if (!this.house.canSeat(seats)) return "busy";
    const match = this.match = new Match(seats, this.options, this.venue, now);
    for (const place of this.roster.places) {
      place.ready = false;
      if (match.playerOf(place.id) >= 0) place.seatedAt = now;
    }
    this.publish();
    this.tell(match.round.describe());
  }

  private readonly venue: Venue = {
    tell: (report) => this.tell(report),
    standingsChanged: () => this.publish(),
    drawSeed: () => this.house.drawSeed(),
    nextRoundNumber: () => this.rounds++,
    presenceOf: (member) => {
      const place = this.roster.places.find(({ id }) => id === member);
      return !place ? "gone" : place.away ? "away" : "here";
    },
  };

  private publish(): void {
    const { options, rivals, match, roster } = this;
    if (!roster.host) return;
    const state: RoomState = {
      members: roster.members,
      host: roster.host.id,
      options,
      rivals,
      lineup: roster.lineup(rivals),
      match: match?.standings,
    };
    this.tell({ type: "state", state });
  }

  private tell(report: Report, except?: Place): void {
    const text = write(report);
    for (const place of this.roster.places) if (place !== except) place.connection?.send(text);
  }
}

function isPlayable(options: RoomOptions): boolean {
  try {
    checkBlend(checkOptions(gameOptions(options, 2, 0)));
    return true;
  } catch {
    return false;
  }
}
