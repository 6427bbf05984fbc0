import { html, type TemplateResult } from "lit";

export const SPEED_LABELS = { slow: "Slow", normal: "Normal", fast: "Fast", step: "Step" };

/** One choice among a few, as a row of radio buttons. */
export function choice<T extends string>(
  legend: string,
  labels: Record<T, string>,
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const option = (value: T) =>
    html`
      <label>
        <input type="radio" name=${legend} .checked=${value === chosen} @change=${() =>
          choose(value)}>
        ${labels[value]}
      </label>
    `;
  return html`
    <fieldset>
      <legend>${legend}</legend>
      <div class="segments">${(Object.keys(labels) as T[]).map(option)}</div>
    </fieldset>
  `;
}

export function toggle(
  label: string,
  detail: string,
  on: boolean,
  set: (on: boolean) => void,
): TemplateResult {
  return html`
    <label class="toggle">
      <input type="checkbox" role="switch" .checked=${on} @change=${() => set(!on)}>
      <span>${label} <small>${detail}</small></span>
    </label>
  `;
}

/** A few large numbers with their names. */
export function figures(values: Record<string, string | number>): TemplateResult {
  const figure = ([name, value]: [string, string | number]) =>
    html`
      <div>
        <dt>${name}</dt>
        <dd>${value}</dd>
      </div>
    `;
  return html`<dl class="figures">${Object.entries(values).map(figure)}</dl>`;
}
