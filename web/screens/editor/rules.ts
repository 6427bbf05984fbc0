import { html, nothing, type TemplateResult } from "lit";
import { Drawing } from "../../../core/blueprint/drawing.ts";
import {
  type Aim,
  type Goal,
  HEADER_TWISTS,
  type Level,
  LIMITS,
} from "../../../core/blueprint/level.ts";
import { hasEffect } from "../../../core/twists/catalog.ts";
import type { Desk } from "../../data/desk.ts";
import { winOf } from "../../data/levels.ts";
import { EDITOR, RULES, TEXT_FORM } from "../../text/editor.ts";
import { aimWords, levelName } from "../../text/levels.ts";
import { SPEED_NAMES } from "../../text/names.ts";
import { OPTIONS } from "../../text/options.ts";
import { choice, toggle } from "../../ui/fields.ts";
import { sketch } from "../../ui/sketch.ts";
import { twistLines } from "../../ui/twist_lines.ts";
import type { App } from "../app.ts";
import { twistTiles } from "../options/twists.ts";
import { page } from "../page.ts";
import { framed } from "../postcard.ts";
import { possibleAims, withAims } from "./aims.ts";
import { resize } from "./draw.ts";
import { faultLine, historyButtons } from "./editor.ts";
import { faultOf } from "./fault.ts";
import { stepper } from "./stepper.ts";

/** Changes in a row with the same `topic` are undone together. */
type Change = (change: Partial<Level>, topic?: string) => void;

const SECONDS_TO_SURVIVE = 30;

/** All of a level that is not drawn. */
export function rulesPage(app: App, desk: Desk): TemplateResult {
  const { level } = desk;
  const set: Change = (change, topic) => {
    desk.change({ ...desk.level, ...change }, topic);
    app.redraw();
  };
  const drawing = new Drawing(level);
  const { width, height } = drawing;
  const sides: [number, number] = [LIMITS.minSide, LIMITS.maxSide];
  const { step: _, ...paces } = SPEED_NAMES;
  const offered = HEADER_TWISTS.filter((name) =>
    hasEffect(name, "classic", level.speed) || level.twists.includes(name)
  );
  const fault = faultOf(level);
  const body = html`
    ${words(level, "name", set)}
    <div class="postcard">
      ${framed(sketch(level), app.look)}
      <div>
        ${stepper(RULES.width, width, sides, (width) => set(resize(level, width, height)))}
        ${stepper(RULES.height, height, sides, (height) => set(resize(level, width, height)))}
      </div>
    </div>
    ${goalChoice(drawing, set)}
    ${choice(OPTIONS.speed, SPEED_NAMES, level.speed, (speed) => set({ speed }))}
    ${drawing.cellsOf("monster").length > 0
      ? choice(RULES.monster, paces, level.monster, (monster) => set({ monster }))
      : nothing}
    ${stepper(RULES.grow, level.grow, [0, LIMITS.count], (grow) => set({ grow }, "grow"))}
    ${aimChoice(level, withAims(level, winOf(desk.entry)).aims, set)}
    ${twistTiles(offered, level.twists, drawing.twists(), (twists) => set({ twists }))}
    ${level.twists.length > 0
      ? html`<div class="lines">${twistLines(level.twists)}</div>`
      : nothing}
    ${words(level, "hint", set)}
    <button @click=${() => app.trail.show("levelText")}>${TEXT_FORM.title}</button>
  `;
  const foot = html`
    ${historyButtons(app, desk)}
    <button class="primary" @click=${() => app.trail.back()}>${RULES.done}</button>
  `;
  return page(app, EDITOR.rules, body, foot, fault && faultLine(fault));
}

function words(level: Level, key: "name" | "hint", set: Change): TemplateResult {
  const type = ({ target }: Event) => set({ [key]: (target as HTMLInputElement).value }, key);
  return html`
    <label>
      ${RULES[key]}
      <input dir="auto" autocomplete="off" maxlength=${LIMITS[key]} .value=${level[key]}
        placeholder=${key === "name" ? levelName(level) : nothing} @input=${type}>
    </label>
  `;
}

function goalChoice(drawing: Drawing, set: Change): TemplateResult {
  const { kind, count } = drawing.level.goal;
  const drawn = drawing.foods().length;
  const choose = (kind: Goal["kind"]) => {
    const count = kind === "survive" ? SECONDS_TO_SURVIVE : kind === "burrow" ? drawn : 0;
    set({ goal: { kind, count } });
  };
  // To eat 0 is to eat all that is drawn, however much that comes to be.
  const setCount = (count: number) =>
    set({ goal: { kind, count: kind === "eat" && count === drawn ? 0 : count } }, "goal");
  const shown = kind === "eat" ? count || drawn : count;
  return html`
    ${choice(RULES.goal, RULES.goals, kind, choose)}
    ${kind === "order" || kind === "fill"
      ? nothing
      : stepper(RULES.counts[kind], shown, [kind === "burrow" ? 0 : 1, LIMITS.count], setCount)}
  `;
}

/** `inForce` are the level's own aims, or else those from its author's win. */
function aimChoice(level: Level, inForce: Aim[], set: Change): TemplateResult {
  const { aims } = level;
  const possible = possibleAims(level);
  const isLike = (a: Aim) => (b: Aim) =>
    "count" in a ? a.kind === b.kind : aimWords(a) === aimWords(b);
  const row = (aim: Aim) => {
    const isOn = aims.includes(aim);
    // A third takes the place of the first.
    const flip = () =>
      set({
        aims: isOn ? aims.filter((other) => other !== aim) : [...aims, aim].slice(-LIMITS.aims),
      });
    const setCount = (count: number) =>
      set({ aims: aims.map((other) => other === aim ? { ...aim, count } : other) }, aim.kind);
    return html`
      ${toggle(aimWords(aim), isOn, flip)}
      ${isOn && "count" in aim
        ? stepper(RULES.limits[aim.kind], aim.count, [0, LIMITS.count], setCount)
        : nothing}
    `;
  };
  const offered = [
    ...possible.flatMap((aim) => aims.some(isLike(aim)) ? aims.filter(isLike(aim)) : aim),
    // One that no longer fits the board can still be turned off.
    ...aims.filter((aim) => !possible.some(isLike(aim))),
  ];
  const setAutomatic = (isOn: boolean) =>
    set({ aims: isOn ? [] : inForce.length > 0 ? inForce : possible.slice(0, 1) });
  return html`
    <fieldset>
      <legend>${RULES.aims}</legend>
      ${toggle(RULES.automatic, aims.length === 0, setAutomatic)}
      ${aims.length > 0
        ? offered.map(row)
        : inForce.map((aim) => html`<small>★ ${aimWords(aim)}</small>`)}
    </fieldset>
  `;
}
