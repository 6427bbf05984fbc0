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
  stroke(`M${x} ${y - radius}l2-1.2`, "#2c8a3c", 1.6),
];
const hedge = (path: string) => [stroke(path, "#24602f", 7), stroke(path, "#4f9e45", 5)];
const portal = (x: number, y: number) => [dot(x, y, "#b45cff", 5.5), dot(x, y, "#26094f", 3.8)];
const arrow = (path: string) => stroke(path, "var(--ink)", 1.6);

const LAWN = svg`
  <path d="M0 0h40v30H0z" fill="#a9d95b" .style=${"fill: light-dark(#a9d95b, #24503f)"} />
  <path d="M10 0h10v30H10zM30 0h10v30H30zM0 10h40v10H0z" fill="#ffffff14" fill-rule="evenodd" />
`;

type Drawing = SVGTemplateResult | Drawing[];

const PICTURES: Record<TwistName, Drawing> = {
  wrap: [
    body("M29 23v-9h13M-2 14h11"),
    head(10, 14),
    arrow("M31 6h7l-2-2m2 2l-2 2M2 6h7L7 4m2 2L7 8"),
  ],
  maze: [hedge("M7 14V7h12M33 16v7H21"), body("M6 23h8v-8h10"), head(25, 15), apple(32, 7)],
  walls: [hedge("M8 7h0M32 23h0M22 7h0"), body("M5 21h13"), head(19, 21), apple(31, 12)],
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
  bonus: [
    dot(27, 15, "#6b3d00", 9),
    dot(27, 15, "#ffd23c", 7.5),
    stroke("M29.5 13a2.5 2.5 0 1 0 0 .1q0 7-4.5 6", "#6b3d00"),
    body("M-2 15h10"),
    head(9, 15),
  ],
  flip: [body("M9 21h20"), head(30, 21), arrow("M9 12q11-11 22 0l-4-1m4 1V8M9 12l4-1m-4 1V8")],
  arrows: [
    body("M-2 22h14"),
    head(13, 22),
    stroke("M24 19h5v6h-5z", "#ffc93c", 6),
    stroke("M26.5 26v-8l-3 3m3-3l3 3", "#1d3321", 1.6),
    apple(26.5, 8),
  ],
  ice: [
    stroke("M13 8h16v14H13zv7h16", "#cdf1ff", 9),
    stroke("M12 9l3-3M26 25l4-4", "#fff", 1.4),
    body("M-2 15h22"),
    head(21, 15),
  ],
  gates: [
    stroke("M10.5 14v2", "#f7e7b4", 10),
    hedge("M0 15h2M19 15h3M37 15h3"),
    stroke("M26 13h7m-7 4h7M28 11v8m3.5-8v8", "#a3622a"),
    body("M10.5 32V10"),
    head(10.5, 9),
  ],
  closing: [
    stroke("M0 3l4 3 4-4 4 4 4-4 4 4 4-4 4 4 4-4 4 4 3-2-4 6 4 4-4 4 4 4-4 4 4 4", "#8c3f7a", 4),
    body("M-2 19h13"),
    head(12, 19),
    apple(25, 19),
  ],
  patrol: [
    stroke("M5 10h30", "#d9b877", 5),
    stroke("M12 13l-1-5 3 1 1-5 3 3 3-3 1 4 2 5zl6-3 3 1", "#6b4423", 2.5),
    dot(25, 11, "#f6d9ae", 3),
    dot(28, 11, "#16213f", 1.1),
    body("M-2 23h14"),
    head(13, 23),
  ],
  flying: [
    stroke("M21 8l-5-3M29 8l5-3", "#fff", 4),
    apple(25, 10),
    arrow("M29 15l1 1m2 2l1 1m2 2l1 1"),
    body("M-2 24h22"),
    head(21, 24),
  ],
  keys: [
    svg`<path d="M21 24V14q0-5 5-5h6q5 0 5 5v10z" fill="#8a4f22" />`,
    stroke("M22 14h14", "#35200e", 1),
    dot(29, 17, "#ffd23c", 3.5),
    stroke("M10 9v15h4m-4-4h3", "#ffd23c", 2.5),
    dot(10, 9, "#ffd23c", 4.5),
  ],
  order: [
    apple(8, 21, undefined, 6),
    dot(20, 9, "#5d667f", 6.5),
    dot(32, 21, "#5d667f", 6.5),
    stroke("M7 19l1.5-1v6M18 7q4-3 4 1l-4 4h4M30 18h4l-2 2.5q4 3-2 3.5", "#fff", 1.5),
  ],
  crates: [
    body("M-2 15h7"),
    head(6, 15),
    svg`<path d="M12 10h10v10H12z" fill="#e9b568" />`,
    stroke("M12 10h10v10H12zm0 3.5h10m0 3H12", "#6b3f14", 1.5),
    svg`<path d="M27 10h10v10H27z" fill="#fff8dc" stroke="#e08a00" />`,
    apple(32, 15.5, "#f7a095", 2.8),
  ],
  poison: [
    body("M-2 23h7"),
    head(6, 23),
    stroke("M21 15v7", "#f6ecd2", 4),
    svg`<path d="M13 16a8 9 0 0 1 16 0z" fill="#8b3fd6" />`,
    stroke("M18 12h0m5-1h0", "#e4ff8a", 2.5),
    apple(34, 22),
  ],
  mines: [
    dot(26, 15, "#ffa53c", 12),
    dot(28, 17, "#272b3a", 5.5),
    arrow("M30 12l2-4"),
    dot(32.5, 7.5, "#ffe14d", 1.8),
    apple(18, 17),
    body("M-2 17h7"),
    head(6, 17),
  ],
  shed: [
    stroke("M7 7v16h7", "#3b4258", 7.5),
    stroke("M7 7v16h7", "#c9cfdd", 5.5),
    stroke("M5 8l4 4-4 4 4 4m0-12l-4 4 4 4-4 4", "#8891ab", 0.8),
    body("M23 23h9V11"),
    head(32, 10),
  ],
  night: [
    svg`<path d="M0 0h40v30H0zM14 5a11 11 0 1 0 .1 0z" fill="#0b1030" />`,
    body("M5 16h9"),
    head(15, 16),
    dot(33, 8, "#fff5", 5.5),
    apple(33, 8),
  ],
  mirror: [
    stroke("M20 0v30", "#fff4", 6),
    arrow("M20 3v0m0 6v0m0 6v0m0 6v0m0 6v0"),
    body("M6 32V12h5"),
    head(12, 12),
    svg`<g transform="matrix(-1 0 0 1 40 0)" opacity=".65">${body("M6 32V12h5")}${
      head(12, 12)
    }</g>`,
  ],
  powers: [
    body("M-2 15h10"),
    head(9, 15),
    dot(27, 15, "#1b1f4b", 10),
    svg`<path d="M27 8l6 2q0 9-6 12q-6-3-6-12z" fill="#6fd8ff" />`,
  ],
  peaceful: [
    body("M-2 21h13"),
    head(12, 21),
    svg`<path d="M27 22C12 11 23 3 27 10 31 3 42 11 27 22" fill="#ff6f9c" />`,
  ],
};

export function twistPicture(name: TwistName): TemplateResult {
  return html`
    <svg class="picture" viewBox="0 0 40 30" aria-hidden="true" fill="none" stroke-linecap="round"
      stroke-linejoin="round">${LAWN} ${PICTURES[name]}</svg>
  `;
}
