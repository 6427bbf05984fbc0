import { html, svg, type TemplateResult } from "lit";
import type { Look } from "../../paint/look.ts";
import type { Picture } from "../../paint/picture.ts";

/** How far across the map a level stands, in hundredths. A world's ten make two whole swings. */
export function bendAt(index: number): number {
  return Math.round(50 - 32 * Math.sin((index + 0.5) * Math.PI / 2.5 + 0.3));
}

/** A world's path and plants. The snake reaches from the top to the level at `reached`. */
export function scenery(look: Look, levels: number, reached: number): TemplateResult {
  const { rim, body, marks } = look.skins[0];
  const snake = reached < 0 ? "" : pathTo(reached === levels - 1 ? levels : reached);
  const line = (path: string, colour: string, width: number, dashes = "none") =>
    svg`<path d=${path} stroke=${colour} stroke-width=${width} stroke-dasharray=${dashes} />`;
  return html`
    <div class="scenery" aria-hidden="true">
      ${Array.from({ length: levels * 2 }, (_, index) => ornament(look, index, levels * 2))}
      <svg class="trail" viewBox="0 0 100 ${levels}" preserveAspectRatio="none">
        ${line(pathTo(levels), look.mist, 24)} ${line(pathTo(levels), look.frame, 5, "0 14")}
        ${line(snake, rim, 27)} ${line(snake, body, 21)} ${line(snake, marks, 7, "0 19")}
      </svg>
    </div>
  `;
}

/** It passes each level upright, and so crosses the map between their names. */
function pathTo(last: number): string {
  let path = `M${bendAt(-1)} -.5`;
  for (let index = 0; index <= last; index++) {
    path += `C${bendAt(index - 1)} ${index} ${bendAt(index)} ${index} ${bendAt(index)} ${
      index + 0.5
    }`;
  }
  return path;
}

/** Plants, and now and then a food, spread by a fixed stride so that they never move. */
function ornament({ plants, food }: Look, index: number, count: number): TemplateResult {
  const { parts }: Picture = index % 7 === 3
    ? food
    : plants[index % plants.length] ?? { parts: [] };
  const part = ([colour, path, width]: Picture["parts"][number]) =>
    svg`<path d=${path} fill=${width ? "none" : colour} stroke=${colour} stroke-width=${
      width ?? 0
    } />`;
  return html`
    <svg class=${index % 7 === 3 ? "fruit" : ""} viewBox="-50 -50 100 100"
      .style=${`left:${index * 38 % 91 + 4}%;top:${(index + 0.5) / count * 100}%`}>${parts.map(
        part,
      )}</svg>
  `;
}
