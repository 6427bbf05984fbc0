import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { TwistName } from "../../../core/twists/catalog.ts";

// Each is drawn on a lawn of 40 × 30.

const stroke = (path: string, colour: string, width = 2) =>
  svg`<path d=${path} stroke=${colour} stroke-width=${width} />`;
const dot = (x: number, y: number, colour: string, radius: number) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${colour} />`;
const body = (path: string) => stroke(path, "#3f6df6", 6);
const head = (x: number, y: number) => [
  dot(x, y, "#3f6df6", 4),
  ...[-1.9, 1.9].map((
    side,
  ) => [dot(x, y + side, "#fff", 1.7), dot(x + 0.5, y + side, "#16213f", 0.9)]),
];
const apple = (x: number, y: number, colour = "#f0443a", radius = 3.4) => [
  dot(x, y, colour, radius),
  stroke(`M${x} ${y - radius}l2-1.200`, "#2c8a3c", 1.6),
];
const blocks = (path: string) =>
  svg`<path d=${path} stroke="#756a62" stroke-width="5" stroke-linecap="square" />`;
const portal = (x: number, y: number) => [dot(x, y, "#b45cff", 5.5), dot(x, y, "#26094f", 3.8)];
const arrow = (path: string) => stroke(path, "#1d3321", 1.6);

const LAWN = svg`
  <path d="M0 0h40v30H0z" fill="#a9d95b" />
  <path d="M10 0h10v30H10zM30 0h10v30H30zM0 10h40v10H0z" fill="#b5e06b" fill-rule="evenodd" />
`;

type Drawing = SVGTemplateResult | Drawing[];

const PICTURES: Record<TwistName, Drawing> = {
  wrap: [
    body("M29 23v-9h13M-2 14h11"),
    head(10, 14),
    arrow("M31 6h7l-2-2m2 2l-2 2M2 6h7L7 4m2 2L7 8"),
  ],
  maze: [blocks("M7 14V7h12M33 16v7H21"), body("M6 23h8v-8h10"), head(25, 15), apple(32, 7)],
  walls: [blocks("M8 7h0M32 23h0M22 7h0"), body("M5 21h13"), head(19, 21), apple(31, 12)],
  portals: [body("M-2 22h12M27 8h6"), portal(12, 22), portal(23, 8), head(34, 8)],
  feast: [
    apple(8, 8),
    apple(21, 7),
    apple(33, 11),
    apple(30, 24),
    apple(19, 18),
    body("M-2 22h8"),
    head(7, 22),
  ],
  rush: [stroke("M3 8h14M1 15h6M5 22h14", "#fff"), body("M13 15h17"), head(31, 15)],
  bonus: [dot(27, 15, "#fff8", 10), apple(27, 16, "#ffb800", 6), body("M-2 15h10"), head(9, 15)],
  flip: [body("M9 21h20"), head(30, 21), arrow("M9 12q11-11 22 0l-4-1m4 1V8M9 12l4-1m-4 1V8")],
};

export function twistPicture(name: TwistName): TemplateResult {
  return html`
    <svg class="picture" viewBox="0 0 40 30" aria-hidden="true" fill="none" stroke-linecap="round"
      stroke-linejoin="round">${LAWN} ${PICTURES[name]}</svg>
  `;
}
