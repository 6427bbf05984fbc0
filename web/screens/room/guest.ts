// Who this player is to the others, and the fields that change it.
import { html, type TemplateResult } from "lit";
import { isUnlocked } from "../../data/prizes.ts";
import type { RoomClient } from "../../net/mod.ts";
import { DEFAULT_CHOICE } from "../../paint/look.ts";
import { areAlike } from "../../paint/looks/distinct.ts";
import { SNAKES } from "../../paint/looks/snakes.ts";
import { MAX_NAME, type RoomState } from "../../protocol/room_state.ts";
import { SNAKE_NAMES } from "../../text/looks.ts";
import { GIVEN_NAMES, LOBBY } from "../../text/room.ts";
import { tiles } from "../../ui/fields.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";
import { snakesOf } from "./seats.ts";
import type { RoomVisit } from "./visit.ts";

/** A name is passed on when typing has rested this long, and not letter by letter. */
const TYPING_MS = 400;
let typing: ReturnType<typeof setTimeout> | undefined;

/** A player with no name yet is given one, and keeps it. */
export function guestOf(app: App): { name: string; look: string } {
  const { name = anyName(), snake } = app.settings;
  if (app.settings.name === undefined) app.choose({ name });
  return {
    name: name.trim() || LOBBY.nameless,
    look: Object.hasOwn(SNAKES, snake) ? snake : DEFAULT_CHOICE.snake,
  };
}

/** The room numbers a name that is taken. One that was only given is better swapped for another. */
export function avoidNamesake({ app, room }: RoomVisit, state: RoomState): void {
  const { name: wanted } = guestOf(app);
  const others = state.members.flatMap(({ id, name }) => id === room.me ? [] : name);
  if (!GIVEN_NAMES.includes(wanted) || !others.includes(wanted)) return;
  app.choose({ name: anyName(others) });
  room.introduce({ ...guestOf(app), look: ownSnake(app, room, state) });
}

/** A snake given in place of one that was taken becomes the member's own, whatever others do later. */
export function keepSnake({ app, room }: RoomVisit, state: RoomState): void {
  const look = ownSnake(app, room, state);
  const seat = state.lineup.find(({ member }) => member === room.me);
  if (seat && seat.look !== look) room.introduce({ ...guestOf(app), look });
}

function ownSnake(app: App, { me }: RoomClient, { lineup }: RoomState): string {
  return snakesOf(lineup)[lineup.findIndex(({ member }) => member === me)] ?? guestOf(app).look;
}

function anyName(taken: string[] = []): string {
  const free = GIVEN_NAMES.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)];
}

export function guestFields({ app, room }: RoomVisit, state: RoomState): TemplateResult {
  const { lineup } = state;
  const change = (choice: { name: string } | { snake: string }) => {
    app.choose(choice);
    const look = "snake" in choice ? choice.snake : ownSnake(app, room, room.state!);
    room.introduce({ ...guestOf(app), look });
  };
  const rename = ({ type, target }: Event) => {
    clearTimeout(typing);
    const pass = () => change({ name: (target as HTMLInputElement).value });
    if (type === "change") pass();
    else typing = setTimeout(pass, TYPING_MS);
  };

  const snakes = snakesOf(lineup);
  const own = ownSnake(app, room, state);
  const taken = snakes.filter((id, seat) => id !== own && !lineup[seat].rival);
  const tile = (id: string) => ({
    label: SNAKE_NAMES[id],
    picture: html`<snake-swatch class="picture" .look=${app.look} .skin=${
      SNAKES[id]
    }></snake-swatch>`,
    on: id === own,
    isBarred: taken.some((other) => areAlike(id, other)),
    act: () => change({ snake: id }),
  });
  const offered = Object.keys(SNAKES).filter((id) => isUnlocked(app.store, "snake", id));
  return html`
    <section class="guest">
      <label>
        ${LOBBY.name}
        <input dir="auto" maxlength=${MAX_NAME} autocomplete="nickname" enterkeyhint="done"
          spellcheck="false" placeholder=${LOBBY.nameless} .value=${app.settings.name ?? ""}
          @input=${rename} @change=${rename}>
      </label>
      ${tiles(LOBBY.snake, "radio", offered.map(tile))}
    </section>
  `;
}
