import type { GameRecord } from "../../../core/game/record.ts";
import { reachFeat } from "../../data/feats.ts";
import type { Command } from "../../input/command.ts";
import { openRoom, type RoomClient, type RoomEvent } from "../../net/mod.ts";
import { parametersOf } from "../../platform/query.ts";
import { eventCues } from "../../play/event_cues.ts";
import type { MatchEvent } from "../../play/match.ts";
import { keepReplay } from "../../play/room/replays.ts";
import { RoomMatch } from "../../play/room/room_match.ts";
import type { Member, RoomState } from "../../protocol/room_state.ts";
import { DECLINED } from "../../text/room.ts";
import type { App, Visit } from "../app.ts";
import { bindRoomControls, obey } from "./controls.ts";
import { avoidNamesake, guestOf, keepSnake } from "./guest.ts";
import { noteLeaving } from "./last_room.ts";

export const addressOf = (code: string): string => `?room=${code}`;

/** A stay in one room, from its first screen until that is no longer on the trail. */
export class RoomVisit implements Visit {
  readonly room: RoomClient;
  /** The code in the address that the visit began with. */
  readonly asked: string;
  /** Those who have left since the last match began, and have not come back. */
  leavers: Member[] = [];
  /** Whether the player has tried to pause or to go, and is being told what leaving does. */
  isLeaving = false;
  /** The last round that ended. */
  record?: GameRecord;
  private state?: RoomState;
  private latest?: RoomMatch;
  /** Whether the player has gone on from a match's result to the lobby. */
  private isInLobby = false;
  private hasArrived = false;
  private address?: string;
  private playCue?: ReturnType<typeof eventCues>;
  private readonly end = new AbortController();

  /** The visit to the room that the trail has come to. It begins if it has to. */
  static at(app: App): RoomVisit {
    return (app.visit ??= new RoomVisit(app)) as RoomVisit;
  }

  private constructor(readonly app: App) {
    const { signal } = this.end;
    this.address = app.trail.stop.address;
    this.asked = parametersOf(this.address ?? "").get("room") ?? "";
    this.room = openRoom({
      code: this.asked.toLowerCase() || "new",
      guest: guestOf(app),
      page: location.href,
      server: document.querySelector<HTMLMetaElement>("meta[name=rooms]")?.content,
      hear: (event) => this.hearRoom(event),
    });
    bindRoomControls(this, signal);
    this.tellPresence();
    document.addEventListener("visibilitychange", () => this.tellPresence(), { signal });
    addEventListener("resize", () => app.redraw(), { signal });
  }

  /** The round that the room's screen shows, or none for the lobby. */
  get shown(): RoomMatch | undefined {
    return this.isInLobby || this.isCutOff ? undefined : this.latest;
  }

  /** Whether the last round has been played, and its result is up. */
  get showsResult(): boolean {
    return !this.shown?.running && !!this.room.state?.match?.over;
  }

  get match(): Visit["match"] {
    if (!this.shown || this.app.trail.screen !== "together") return undefined;
    const { game, phase, inPlay } = this.shown;
    return { game, phase, inPlay, isStopped: this.showsResult };
  }

  obey(command: Command): void {
    if (this.match?.isStopped === false) obey(this, this.shown!, command);
  }

  /** A player who has nobody to play against gets a rival. */
  start(): void {
    const { room } = this;
    if (room.state!.lineup.length < 2) room.setRivals(["normal"]);
    room.start();
  }

  askToLeave(isLeaving: boolean): void {
    this.isLeaving = isLeaving;
    this.app.redraw();
  }

  showLobby(): void {
    this.isInLobby = true;
    this.app.redraw();
  }

  leave(): void {
    this.close();
    this.app.trail.show("home");
  }

  followTrail(): void {
    const { trail } = this.app;
    if (trail.screen === "together") {
      // Another room has been asked for, or one that refused is to be tried again.
      if (trail.stop.address !== this.address || this.isCutOff) this.close();
    } else if (!trail.screens.includes("together")) {
      // Going back is easily done by a swipe that was meant for the snake, so it has to be done twice.
      const isPlaying = !!this.shown?.people.length && !this.room.state?.match?.over;
      if (!isPlaying || this.isLeaving) return this.close();
      this.isLeaving = true;
      this.comeBack();
    }
  }

  private get isCutOff(): boolean {
    return !!this.room.refusal || this.room.isLost;
  }

  private close(): void {
    noteLeaving(this.room);
    this.app.visit = undefined;
    this.end.abort();
    this.latest?.stop();
    this.room.leave();
  }

  private comeBack(): void {
    this.app.trail.show("together", this.address);
  }

  private tellPresence(): void {
    this.room.setHidden(document.hidden);
  }

  private hearRoom(event: RoomEvent): void {
    if (this.end.signal.aborted) return;
    const { app, room } = this;
    if (event.type === "round") this.takeUpRound();
    if (event.type === "declined") app.say(DECLINED[event.reason]);
    if (event.type === "record") {
      this.record = event.record;
      keepReplay(app.store, event.id, event.record);
    }
    if (room.refusal) this.latest?.stop();
    if (room.state && room.state !== this.state) this.takeUpState(room.state);
    if (room.status === "open" && !this.hasArrived) this.arrive();
    app.redraw();
  }

  private takeUpState(state: RoomState): void {
    const before = this.state;
    this.state = state;
    const isNewMatch = state.match?.over === false && before?.match?.over !== false;
    const isHere = ({ id, name }: Member) =>
      state.members.some((member) => member.id === id || member.name === name);
    const known = [...isNewMatch ? [] : this.leavers, ...before?.members ?? []];
    this.leavers = known.filter((member) => !isHere(member));
    keepSnake(this, state);
  }

  private arrive(): void {
    this.hasArrived = true;
    this.address = addressOf(this.room.code);
    this.comeBack();
    avoidNamesake(this, this.room.state!);
  }

  private takeUpRound(): void {
    const { app, room: { round, state } } = this;
    this.latest?.stop();
    const match = this.latest = round && new RoomMatch(round, (event) => this.hear(event));
    // The end of somebody else's match is no way to be greeted.
    this.isInLobby = !match || (!match.inPlay && !!state?.match?.over && !match.people.length);
    if (!match?.inPlay) return;
    this.isLeaving = false;
    app.notices.clear();
    this.hear({ type: "start" });
    if (match.phase === "countdown") this.hear({ type: "count" });
    // Whoever has a snake in it must not miss the start over a replay.
    if (match.people.length > 0 && app.trail.screen !== "together") this.comeBack();
  }

  private hear(event: MatchEvent): void {
    const { app, latest: match } = this;
    if (event.type === "result") this.conclude(match!);
    else if (app.sound && this.match) (this.playCue ??= eventCues(app.sound))(event, match!);
    app.redraw();
  }

  private conclude({ game, round: { player } }: RoomMatch): void {
    const { app: { sound, store }, room: { state } } = this;
    if (player === undefined) return;
    sound?.play(game.winner === player ? "win" : "lose");
    if (state?.match?.over) reachFeat(store, "together");
    if (state?.match?.champion === player) reachFeat(store, "champion");
  }
}
