import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";

/** Each control lies unseen over its whole label, which is drawn in its place. */
function control(type: string, name: string, on: boolean, act: () => void, off = false) {
  return html`
    <input type=${type} name=${name} .checked=${live(on)} ?disabled=${off}
      @change=${act}>
  `;
}

/** One choice among a few, as a row of radio buttons. */
export function choice<T extends string>(
  legend: string,
  labels: Partial<Record<T, string>>,
  chosen: T | undefined,
  choose: (value: T) => void,
): TemplateResult {
  const option = (value: T) =>
    html`<label>${control("radio", legend, value === chosen, () => choose(value))} ${
      labels[value]
    }</label>`;
  return group(legend, "segments", (Object.keys(labels) as T[]).map(option));
}

export function toggle(label: string, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`
    <label class="toggle">
      <input type="checkbox" role="switch" .checked=${live(on)} @change=${() => set(!on)}>
      ${label}
    </label>
  `;
}

export interface Tile {
  label: string;
  picture: unknown;
  on: boolean;
  act(): void;
  isBarred?: boolean;
  /** What a tap does while it is barred. */
  explain?(): void;
  /** A word under its label. */
  remark?: string;
}

/** Choices shown as pictures: one of them for "radio", or any for "checkbox". */
export function tiles(legend: string, type: "radio" | "checkbox", all: Tile[]): TemplateResult {
  const tile = ({ label, picture, on, act, isBarred, explain, remark }: Tile) =>
    html`
      <label @click=${isBarred ? explain : nothing}>
        ${control(type, legend, on, act, isBarred)} ${picture} <span>${label}</span>
        ${remark ? html`<small>${remark}</small>` : nothing}
      </label>
    `;
  return group(legend, "tiles", all.map(tile));
}

function group(legend: string, style: string, options: unknown): TemplateResult {
  return html`
    <fieldset>
      <legend>${legend}</legend>
      <div class=${style}>${options}</div>
    </fieldset>
  `;
}

/** A few large numbers, each after its name. */
export function figures(...values: [name: string, value: string | number][]): TemplateResult {
  const figure = ([name, value]: typeof values[number]) =>
    html`
      <div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>
    `;
  return html`<dl class="figures">${values.map(figure)}</dl>`;
}
