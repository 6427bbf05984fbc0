import { html, nothing, type TemplateResult } from "lit";
import { createEngine } from "../../../core/game/create.ts";
import type { Mode } from "../../../core/rules/catalog.ts";
import { hasEffect, MAZES, TWIST_NAMES, type TwistName } from "../../../core/twists/catalog.ts";
import { clashBetween } from "../../../core/twists/needs.ts";
import type { Settings } from "../../data/types.ts";
import { choicesFor } from "../../play/plan.ts";
import { OPTIONS } from "../../text/options.ts";
import { MAZE_NAMES, TWIST_WORDS } from "../../text/twists.ts";
import { tiles } from "../../ui/fields.ts";
import { picture } from "../../ui/picture.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import type { App } from "../app.ts";
import { surprise } from "./surprise.ts";
import { twistPicture } from "./twist_pictures.ts";

const MAZE_PICTURES = MAZES.map((maze) => {
  const options = {
    mode: "classic",
    seed: 0,
    width: 13,
    height: 13,
    twists: ["maze"] as string[],
  } as const;
  return {
    view: { game: createEngine({ ...options, maze, layout: { food: [] } }), stepping: true },
  };
});

/** The lines that explain the chosen twists stay in view, so they are few, and the latest is first. */
const MOST_LINES = 3;
let latest: TwistName | undefined;

/** A tile for each twist that makes a difference to this game, and a choice of maze. */
export function twistChoices(
  app: Pick<App, "settings" | "look">,
  mode: Mode,
  chosen: TwistName[],
  choose: (twists: TwistName[]) => void,
  chooseMaze?: (maze: Settings["maze"]) => void,
): TemplateResult {
  const { speed, twists: inEffect } = choicesFor(mode, app.settings);
  const offered = TWIST_NAMES.filter((name) => hasEffect(name, mode, speed));
  return html`
    <div class="row">
      <button @click=${() => choose(surprise(offered, inEffect))}>${OPTIONS.surprise}</button>
      <button ?disabled=${inEffect.length === 0} @click=${() => choose([])}>${OPTIONS
        .clear}</button>
    </div>
    ${twistTiles(offered, chosen, inEffect, choose)}
    ${chooseMaze && inEffect.includes("maze") ? mazeChoice(app, chooseMaze) : nothing}
  `;
}

/** A tile that clashes with a twist that is in effect is barred, and says why. */
export function twistTiles(
  offered: TwistName[],
  chosen: TwistName[],
  inEffect: TwistName[],
  choose: (twists: TwistName[]) => void,
): TemplateResult {
  const objection = (name: TwistName) => {
    // One that is on can always be turned off.
    const other = !chosen.includes(name) && inEffect.find((twist) => clashBetween(name, twist));
    if (!other) return;
    const why = OPTIONS.notWith(TWIST_WORDS[other].name, clashBetween(name, other)!);
    return html`<span class="objection">${why}</span>`;
  };
  const tile = (name: TwistName) => ({
    isBarred: !!objection(name),
    label: TWIST_WORDS[name].name,
    picture: objection(name) ?? twistPicture(name),
    on: chosen.includes(name),
    act() {
      latest = name;
      choose(TWIST_NAMES.filter((twist) => chosen.includes(twist) !== (twist === name)));
    },
  });
  return tiles(OPTIONS.twists, "checkbox", offered.map(tile));
}

/** What the chosen twists do. */
export function twistRemarks({ settings }: App, mode: Mode): unknown {
  const { twists } = choicesFor(mode, settings);
  const latestFirst = twists.toSorted((a, b) => Number(b === latest) - Number(a === latest));
  return html`
    ${twists.length > 0
      ? twistLines(latestFirst.slice(0, MOST_LINES))
      : html`<small>${OPTIONS.noTwists}</small>`}
    ${twists.includes("maze") ? html`<small>${OPTIONS.mazeBelow}</small>` : nothing}
  `;
}

function mazeChoice(
  { settings, look }: Pick<App, "settings" | "look">,
  choose: (maze: Settings["maze"]) => void,
): TemplateResult {
  const tile = (maze: Settings["maze"], label: string, picture: unknown) => (
    { label, picture, on: settings.maze === maze, act: () => choose(maze) }
  );
  return tiles(OPTIONS.maze, "radio", [
    tile("any", OPTIONS.anyMaze, html`<span class="picture any" aria-hidden="true">?</span>`),
    ...MAZES.map((maze, n) => tile(maze, MAZE_NAMES[maze], picture(MAZE_PICTURES[n], look))),
  ]);
}
