// Who this player is to the others, and the fields that change it.
import { html, type TemplateResult } from "lit";
import { isUnlocked } from "../../data/prizes.ts";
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
  return { name, look: Object.hasOwn(SNAKES, snake) ? snake : DEFAULT_CHOICE.snake };
}

/** Two who were given the same name would be hard to tell apart, so the later gets another. */
export function avoidNamesake({ app, room }: RoomVisit, { members }: RoomState): void {
  const names = members.map(({ name }) => name);
  const place = members.findIndex(({ id }) => id === room.me);
  if (!GIVEN_NAMES.includes(names[place]) || names.indexOf(names[place]) === place) return;
  const name = anyName(names);
  app.choose({ name });
  room.introduce({ ...guestOf(app), name });
}

function anyName(taken: string[] = []): string {
  const free = GIVEN_NAMES.filter((name) => !taken.includes(name));
  return free[Math.floor(Math.random() * free.length)];
}

export function guestFields({ app, room }: RoomVisit, { lineup }: RoomState): TemplateResult {
  const change = (choice: { name: string } | { snake: string }) => {
    app.choose(choice);
    room.introduce(guestOf(app));
  };
  const rename = ({ type, target }: Event) => {
    clearTimeout(typing);
    const pass = () => change({ name: (target as HTMLInputElement).value });
    if (type === "change") pass();
    else typing = setTimeout(pass, TYPING_MS);
  };

  const snakes = snakesOf(lineup);
  const own = snakes[lineup.findIndex(({ member }) => member === room.me)] ?? app.settings.snake;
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
