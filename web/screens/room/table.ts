// A round of a room's match, laid out as a Duel against rivals is.
import { html, nothing, type TemplateResult } from "lit";
import { withSnakes } from "../../paint/looks/seats.ts";
import { shapeOf } from "../../play/orientation.ts";
import type { RoomMatch } from "../../play/room/room_match.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { PLAY } from "../../text/play.ts";
import { LOBBY, TABLE } from "../../text/room.ts";
import { field } from "../../ui/field.ts";
import { icon } from "../../ui/parts.ts";
import { news } from "../news.ts";
import type { Contest, Entrant } from "../play/contest.ts";
import { pad } from "../play/dock.ts";
import "../play/duel.ts";
import { nameTags, seatChip, speedControl } from "../play/entrants.ts";
import "../play/mod.ts";
import { commentary } from "./commentary.ts";
import { matchResult } from "./result.ts";
import { isAway, snakesOf } from "./seats.ts";
import type { RoomVisit } from "./visit.ts";

const DOOR = "M10 5H5v14h5M11 12h9m-3-4l4 4-4 4";

export function table(visit: RoomVisit, match: RoomMatch): TemplateResult {
  const { app, room, showsResult } = visit;
  const { game, turned, phase, round: { player } } = match;
  const contest = contestOf(visit, match);
  const hasPad = app.settings.pad !== "off" && player !== undefined && !showsResult;
  const [columns, rows] = shapeOf(game.world.board, turned);
  const classes = [
    hasPad && `docked ${app.settings.pad}`,
    showsResult && "ended",
    room.status !== "open" && "adrift",
  ];
  const own = player === undefined ? "#0000" : contest.look.skins[player].body;
  return html`
    <div class="table duel room ${classes.filter(Boolean).join(" ")}"
      .style=${`--columns:${columns};--rows:${rows};--own:${own}`}>
      <h1 class="unseen">${GAME_NAMES.together}</h1>
      ${showsResult ? nothing : bars(visit, match, contest)}
      ${field(match, contest.look, PLAY.board(GAME_NAMES.together), {
        steering: player === undefined ? undefined : PLAY.steering,
        labels: phase === "countdown" ? nameTags(contest, turned) : nothing,
      })}
      <div class="foot">
        ${showsResult ? html`${news(app)} ${matchResult(visit, match, contest)}` : html`
          <div role="status" class="prompt">${commentary(visit, match, contest)}</div>
        `}
      </div>
      ${hasPad ? pad((heading) => match.steer(heading)) : nothing}
    </div>
  `;
}

function contestOf({ app, room }: RoomVisit, { game, round }: RoomMatch): Contest {
  const look = withSnakes(app.look, snakesOf(round.seats));
  const standIns = round.result && room.state?.match?.standIns || [];
  const entrants = round.seats.map(({ name, rival }, player): Entrant => {
    const own = name || LOBBY.nameless;
    return {
      kind: player === round.player ? "you" : rival ? "rival" : "person",
      name: rival ? undefined : standIns.includes(player) ? TABLE.standIn(own) : own,
      skin: look.skins[player],
    };
  });
  return { game, look, entrants, series: room.state?.match };
}

/** The others stand over the board, and this phone's player under it, by the thumb. */
function bars(visit: RoomVisit, match: RoomMatch, contest: Contest): TemplateResult {
  const { seats, player: own } = match.round;
  const other = (player: number) =>
    seatChip(contest, player, isAway(visit.room.state!, seats[player]) ? LOBBY.away : undefined);
  const others = [...seats.keys()].filter((player) => player !== own);
  return html`
    <div class="bar near">
      ${own === undefined ? nothing : html`
        ${seatChip(contest, own)} ${speedControl(contest, own, (by) => match.changeSpeed(by))}
      `}
    </div>
    <div class="bar far">
      <div class="others">${others.map(other)}</div>
      ${door(visit)}
    </div>
  `;
}

/** The first press says what leaving does, and the second leaves. */
function door(visit: RoomVisit): TemplateResult {
  const { isLeaving } = visit;
  const press = () => isLeaving ? visit.leave() : visit.askToLeave(true);
  return html`
    <button class="round ${isLeaving ? "primary" : ""}" @click=${press}
      aria-label=${isLeaving ? TABLE.leaveNow : TABLE.leave}>${icon(DOOR)}</button>
  `;
}
