import { html, type TemplateResult } from "lit";
import { BLANK, type Level } from "../../../core/blueprint/level.ts";
import { EDITOR, TOOL_WORDS } from "../../text/editor.ts";
import { icon } from "../../ui/parts.ts";
import { picture } from "../../ui/picture.ts";
import { sketch } from "../../ui/sketch.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { TOOL_NAMES, type ToolName, TOOLS } from "./tools.ts";

const ERASER = "M10 19l-5-5 9-9 6 6-8 8h8M9 10l6 6";
const MORE = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM16.5 14v5M14 16.5h5";
/** The first tools are always at hand. */
const FIXED = 4;

/** Each tool's picture is a tiny board, so it looks just as it will in the game. */
const SAMPLES = new Map<ToolName, Level>(
  TOOL_NAMES.map((
    name,
  ) => [name, { ...BLANK, board: name === "snake" ? ["o@", "o."] : [TOOLS[name].sorts[0]] }]),
);

/** The tool in hand, and the one from the box that stays beside the fixed ones. */
export const palette = {
  tool: "wall" as ToolName,
  extra: "burrow" as ToolName,
  /** Until it has been used, the editor says what the tool does. */
  isFresh: true,

  take(tool: ToolName): void {
    this.tool = tool;
    this.isFresh = true;
    if (TOOL_NAMES.indexOf(tool) >= FIXED) this.extra = tool;
  },
};

export function toolRow(app: App): TemplateResult {
  return html`
    <div class="tools" role="group" aria-label=${EDITOR.tools}>
      ${TOOL_NAMES.map((tool) => toolButton(app, tool, () => app.redraw()))}
      <button class="more" @click=${() => app.trail.show("things")}>${icon(MORE)} ${EDITOR
        .more}</button>
    </div>
  `;
}

export function thingsPage(app: App): TemplateResult {
  const tools = TOOL_NAMES.map((tool) => toolButton(app, tool, () => app.trail.back()));
  return page(app, EDITOR.tools, html`<div class="tools box">${tools}</div>`);
}

function toolButton({ look }: App, tool: ToolName, then: () => void): TemplateResult {
  const take = () => {
    palette.take(tool);
    then();
  };
  const isSpare = TOOL_NAMES.indexOf(tool) >= FIXED && tool !== palette.extra;
  return html`
    <button class=${isSpare ? "spare" : ""} aria-pressed=${tool === palette.tool} @click=${take}>
      ${tool === "eraser" ? icon(ERASER) : picture(sketch(SAMPLES.get(tool)!), look)}
      ${TOOL_WORDS[tool][0]}
    </button>
  `;
}
