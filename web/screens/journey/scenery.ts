import { html, svg, type TemplateResult } from "lit";
import type { Look } from "../../paint/look.ts";
import type { Part } from "../../paint/picture.ts";

/** How far across the map a level stands, in hundredths. A world's ten make two whole swings. */
function bendAt(index: number): number {
  return Math.round(50 - 33 * Math.sin((index + 0.5) * Math.PI / 2.5));
}

/** Where a level stands: which side of the map, and how far from that edge, in hundredths. */
export function placeOf(index: number): { isEast: boolean; bend: number } {
  const bend = bendAt(index);
  return { isEast: bend > 50, bend: Math.min(bend, 100 - bend) };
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
  const isFood = index % 6 === 2;
  // A food keeps to the side that the path and its names leave free.
  const left = isFood ? (placeOf(index / 2).isEast ? 9 : 91) : index * 38 % 91 + 4;
  const parts = (isFood ? food : plants[index % plants.length])?.parts ?? [];
  const shape = ([colour, path, width = 0]: Part) =>
    svg`<path d=${path} fill=${width ? "none" : colour} stroke=${colour} stroke-width=${width} />`;
  return html`
    <svg class=${isFood ? "fruit" : ""} viewBox="-50 -50 100 100"
      .style=${`left:${left}%;top:${(index + 0.5) / count * 100}%`}>${parts.map(shape)}</svg>
  `;
}
