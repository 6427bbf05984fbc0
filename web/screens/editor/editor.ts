import { html, nothing, type TemplateResult } from "lit";
import type { LevelError } from "../../../core/blueprint/error.ts";
import { type Desk, TRIAL } from "../../data/desk.ts";
import { winOf } from "../../data/levels.ts";
import { levelPlan } from "../../play/level_plan.ts";
import { EDITOR, TOOL_WORDS } from "../../text/editor.ts";
import { goalWords, levelName } from "../../text/levels.ts";
import { REDO, UNDO } from "../../ui/icons.ts";
import { icon, ICONS, unseen } from "../../ui/parts.ts";
import { play } from "../actions.ts";
import type { App } from "../app.ts";
import { news } from "../news.ts";
import { backButton } from "../page.ts";
import { withAims } from "./aims.ts";
import type { Hand } from "./drawing_board.ts";
import "./drawing_board.ts";
import { faultOf } from "./fault.ts";
import { palette, toolRow } from "./palette.ts";
import { TOOL_NAMES } from "./tools.ts";

/** The board, the tools, and the ways on from them. */
export function editorScreen(app: App, desk: Desk): TemplateResult {
  const { level } = desk;
  const fault = faultOf(level);
  const win = fault ? undefined : winOf(desk.entry);
  const hand: Hand = {
    tool: palette.tool,
    finish(drawn) {
      desk.change(drawn);
      palette.isFresh = false;
      app.redraw();
    },
    undo: () => retrace(app, desk, "undo"),
    swap(by) {
      palette.take(TOOL_NAMES.at((TOOL_NAMES.indexOf(palette.tool) + by) % TOOL_NAMES.length)!);
      app.redraw();
    },
  };
  /** A button that cannot act yet is never dead: it points at the reason. */
  const explain = () => {
    palette.isFresh = false;
    app.redraw();
    if (app.look.calm) return;
    document.querySelector(".advice")!.animate({ translate: ["0", "-6px", "6px", "0"] }, 240);
  };
  const showRules = () => app.trail.show("rules");
  const tryOut = async () => {
    desk.save();
    const plan = levelPlan(withAims(level, win), { source: "draft", id: desk.name });
    if (!await play(app, plan)) return;
    app.session.linked = plan;
    app.trail.show("play", TRIAL);
  };

  return html`
    <div class="editor scrolls" @keydown=${(event: KeyboardEvent) => undoByKey(app, desk, event)}>
      <header>
        ${backButton(app)}
        <h1>
          <button @click=${showRules}>
            <span dir="auto">${levelName(level)}</span> <small>${goalWords(level)}</small>
          </button>
        </h1>
        ${historyButtons(app, desk)}
      </header>
      <snake-drawing-board class="stage" .level=${level} .look=${app.look} .hand=${hand}
        .fault=${fault?.cell}></snake-drawing-board>
      <div class="kit">
        ${news(app)}
        <div class="advice" role="status">${advice(fault, !!win)}</div>
        ${toolRow(app)}
        <div class="row">
          <button @click=${showRules}>${EDITOR.rules}</button>
          <button class="primary" aria-disabled=${!!fault} @click=${fault ? explain : tryOut}>
            ${icon(ICONS.play)} ${EDITOR.try}
          </button>
          <button aria-disabled=${!win} @click=${win
            ? () => app.trail.show("levelShare")
            : explain}>
            ${EDITOR.share}
          </button>
        </div>
        <small id="keys">${EDITOR.keys}</small>
      </div>
    </div>
  `;
}

/** What a new tool does, or else what is wrong, or else whether the level can be shared. */
function advice(fault: LevelError | undefined, isWon: boolean): unknown {
  const [tool, about] = TOOL_WORDS[palette.tool];
  if (palette.isFresh) return html`<p>${unseen(`${tool}.`)} ${about}</p>`;
  return fault ? faultLine(fault) : html`<p>${isWon ? EDITOR.won : EDITOR.unwon}</p>`;
}

export function faultLine({ reason, cell }: LevelError): unknown {
  return html`<p class="wrong">${EDITOR.fault(reason)} ${
    cell ? unseen(EDITOR.at(...cell)) : nothing
  }</p>`;
}

export function historyButtons(app: App, desk: Desk): TemplateResult {
  // A disabled button would drop the focus, just as the last step is undone.
  const button = (way: "undo" | "redo", path: string, isAble: boolean) =>
    html`
      <button class="round" aria-label=${EDITOR[way]} aria-disabled=${!isAble}
        @click=${() => retrace(app, desk, way)}>${icon(path)}</button>
    `;
  return html`${button("undo", UNDO, desk.canUndo)} ${button("redo", REDO, desk.canRedo)}`;
}

function retrace(app: App, desk: Desk, way: "undo" | "redo"): void {
  desk[way]();
  palette.isFresh = false;
  app.redraw();
}

function undoByKey(app: App, desk: Desk, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  retrace(app, desk, key === "y" || event.shiftKey ? "redo" : "undo");
}
