import { html, nothing, type TemplateResult } from "lit";
import { LEGEND, type Level } from "../../../core/blueprint/level.ts";
import { starCount, starsOf } from "../../data/stars.ts";
import { isOpen, levelsIn, winsToOpen, WORLDS } from "../../play/journey.ts";
import { JOURNEY, WORLD_NAMES } from "../../text/journey.ts";
import { LEVEL } from "../../text/levels.ts";
import { MONSTER } from "../../ui/icons.ts";
import { icon, unseen } from "../../ui/parts.ts";
import { STAR, starred } from "../../ui/stars.ts";
import type { App } from "../app.ts";
import { playLevel } from "../journeying.ts";
import { explainLock } from "../lock_note.ts";
import { lookIn } from "../world_look.ts";
import { placeOf, scenery } from "./scenery.ts";

const LOCK = "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3";
const PUZZLE = "M5 8h4.5a2.5 2.5 0 1 1 3 0H17v4.5a2.5 2.5 0 1 1 0 3V20H5z";

/** One world in its garden's colours. The player's snake lies along its path, as far as they have come. */
export function worldMap(app: App, world: number, here: Level): TemplateResult {
  const { store } = app;
  const look = lookIn(app, world);
  const levels = levelsIn(world);
  const { gate } = WORLDS[world - 1];
  const stars = levels.map(({ id }) => starsOf(store, id));
  const reached = levels.findLastIndex((level, index) => stars[index] > 0 || level === here);
  const { ground, frame, skins: [{ body, rim }] } = look;
  const colours = `--lawn:${ground[0]};--check:${
    ground[1]
  };--frame:${frame};--body:${body};--rim:${rim}`;
  return html`
    <div class="world ${look.screen ? "glass" : ""}" .style=${colours}>
      <h2>
        <span><small>${JOURNEY.world(world)}</small> ${WORLD_NAMES[world - 1]}</span>
        ${gate > starCount(store)
          ? html`<small class="gate">${icon(LOCK)} ${JOURNEY.gate(gate)}</small>`
          : starred(`${stars.reduce((sum, won) => sum + won, 0)}/${levels.length * 3}`)}
      </h2>
      <div class="way">
        ${scenery(look, levels.length, reached)}
        <ol>${levels.map((level, index) => stop(app, level, index, level === here))}</ol>
      </div>
    </div>
  `;
}

function stop(app: App, level: Level, index: number, isHere: boolean): TemplateResult {
  const stars = starsOf(app.store, level.id);
  const isLocked = !isOpen(app.store, level);
  const kind = level.board.join().includes(LEGEND.monster)
    ? "monster"
    : level.speed === "step" && "puzzle";
  const { isEast, bend } = placeOf(index);
  const classes = [kind, stars && "won", isHere && "here", isEast && "eastern"];
  const star = (nth: number) => html`<i class=${nth <= stars ? "lit" : ""}>${icon(STAR)}</i>`;
  return html`
    <li class=${classes.filter(Boolean).join(" ")} .style=${`--bend:${bend}%`}>
      <button data-level=${level.id} aria-current=${isHere
        ? "step"
        : nothing} aria-disabled=${isLocked}
        @click=${() => isLocked ? explainLock(app, keyTo(app, level)) : playLevel(app, level)}>
        <b>${kind === "monster" ? icon(MONSTER) : index + 1}</b>
        <span>
          ${level.name}
          <small>
            ${isLocked ? icon(LOCK) : html`${[1, 2, 3].map(star)} ${unseen(LEVEL.stars(stars))}`}
            ${kind ? html`${kind === "puzzle" ? icon(PUZZLE) : nothing} ${JOURNEY[kind]}` : nothing}
          </small>
        </span>
      </button>
      ${isHere ? html`<snake-here></snake-here>` : nothing}
    </li>
  `;
}

/** What opens a locked level. */
function keyTo({ store }: App, level: Level): string {
  const more = WORLDS[level.world - 1].gate - starCount(store);
  return more > 0
    ? JOURNEY.toOpen(more, WORLD_NAMES[level.world - 1])
    : JOURNEY.toReach(winsToOpen(store, level), level.name);
}

/** Scrolls the map to the player, unless it has been given back the place where they left it. */
customElements.define(
  "snake-here",
  class extends HTMLElement {
    connectedCallback(): void {
      queueMicrotask(() => {
        if (!this.closest(".scrolls")?.scrollTop) {
          this.parentElement?.scrollIntoView({ block: "center" });
        }
      });
    }
  },
);
