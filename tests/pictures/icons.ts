// `deno task icons`: draws the PNG icons from web/static/icon.svg.
import { chromium } from "playwright-core";
import UPNG from "upng-js";
import { findOrInstallChromium, QUIET_FLAGS } from "../browser/harness/chromium.ts";

const STATIC = new URL("../../web/static/", import.meta.url);

/** A small palette makes an icon a fraction of the size. */
const COLOURS = 16;

// Where the system cuts out its own shape, the field is square and the art keeps clear of the edge.
const ICONS = [
  // Chromium would draw an SVG for the tab on the page's own thread, in the middle of play.
  { name: "favicon", size: 48 },
  { name: "icons/192", size: 192 },
  { name: "icons/512", size: 512 },
  { name: "icons/maskable", size: 512, artScale: 0.76 },
  { name: "icons/apple-touch", size: 180, artScale: 0.92 },
];

const svg = await Deno.readTextFile(new URL("icon.svg", STATIC));
const executablePath = await findOrInstallChromium();
await using browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });

for (const { name, size, artScale } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // Soft edges would use up the palette. The large icons get theirs from being shown scaled down.
  const hardEdged = size === 512 ? "svg" : "#field";
  await page.setContent(`<style>
    body { margin: 0 }
    svg { display: block }
    ${hardEdged} { shape-rendering: crispEdges }
    ${artScale ? `#field { rx: 0 } #art { scale: ${artScale}; transform-origin: center }` : ""}
  </style>${svg}`);
  const pixels = UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })));
  const png = new Uint8Array(UPNG.encode(pixels, size, size, COLOURS));
  await Deno.writeFile(new URL(`${name}.png`, STATIC), png);
  console.log(`${name}.png: ${png.length} bytes`);
}
