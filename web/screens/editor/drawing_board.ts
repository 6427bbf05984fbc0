import { html, nothing, type TemplateResult } from "lit";
import { type Cell, type Direction, headingOf, NONE } from "../../../core/base/grid.ts";
import { Drawing } from "../../../core/blueprint/drawing.ts";
import type { Level } from "../../../core/blueprint/level.ts";
import type { Command } from "../../input/command.ts";
import type { Look } from "../../paint/look.ts";
import { clamp } from "../../paint/shapes.ts";
import { EDITOR, TOOL_WORDS } from "../../text/editor.ts";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import "../../ui/field.ts";
import { sketch } from "../../ui/sketch.ts";
import { cellsBetween, draw } from "./draw.ts";
import { type ToolName, toolsIn } from "./tools.ts";

/** Without this, Chrome takes a quick stroke for a fling, and swallows the tap that follows it. */
const prevent = (event: Event) => event.preventDefault();

/** What the board asks of the editor. */
export interface Hand {
  readonly tool: ToolName;
  /** A stroke has ended, and this is what it made. */
  finish(level: Level): void;
  /** Takes up the next tool, or with -1 the one before. */
  swap(by: number): void;
  undo(): void;
}

/** A stroke that is under way. It is drawn afresh over the level each time that it grows. */
interface Stroke {
  readonly tool: ToolName;
  readonly path: Cell[];
  /** The finger or mouse that makes it. One made with Shift and the arrows has none. */
  readonly pointer?: number;
}

/** A level's board, to draw on with a finger, a mouse, the keyboard or a gamepad. */
class SnakeDrawingBoard extends PlainElement {
  static override properties = {
    level: OBJECT,
    look: OBJECT,
    hand: OBJECT,
    fault: OBJECT,
    cursor: STATE,
    stroke: STATE,
  };
  declare level: Level;
  declare look: Look;
  declare hand: Hand;
  /** The cell to mark as wrong. */
  declare fault?: Cell;
  declare private cursor: Cell;
  declare private stroke?: Stroke;

  protected override willUpdate(): void {
    this.cursor = this.within(this.cursor ?? lastCursor);
    lastCursor = this.cursor;
  }

  protected override render(): TemplateResult {
    const { stroke, fault, cursor: [row, column] } = this;
    const level = stroke ? draw(this.level, stroke.tool, stroke.path) : this.level;
    const { board, twists } = level;
    const things = toolsIn(board[row][column]).filter((tool) => tool !== "eraser");
    const ring = (name: string, [row, column]: Cell) =>
      html`<i class=${name} .style=${`--row:${row};--column:${column}`}></i>`;
    return html`
      <div class="field" role="application" tabindex="0" autofocus aria-label=${EDITOR.board}
        aria-describedby="keys" .style=${`--columns:${board[0].length};--rows:${board.length}`}
        @pointerdown=${this.land} @pointermove=${this.slide} @pointerup=${this.lift}
        @pointercancel=${this.lift} @contextmenu=${prevent} @touchmove=${prevent}
        @keydown=${this.onKey} @keyup=${this.onKeyUp} @blur=${this.onBlur} @gamepad=${this
          .onGamepad}>
        <snake-board class=${twists.includes("wrap") ? "open" : ""} aria-hidden="true"
          .show=${sketch(level)} .look=${this.look}></snake-board>
        ${fault && !stroke ? ring("fault", fault) : nothing} ${ring("cursor", [row, column])}
      </div>
      <p class="unseen" aria-live="polite">${EDITOR.cell(
        row,
        column,
        things.map((tool) => TOOL_WORDS[tool][0]),
      )}</p>
    `;
  }

  /** The app looked for a place for the focus before this had been drawn. */
  protected override firstUpdated(): void {
    if (document.activeElement === document.body) this.field.focus({ preventScroll: true });
  }

  private get field(): HTMLElement {
    return this.querySelector(".field")!;
  }

  private within([row, column]: Cell): Cell {
    const { board } = this.level;
    const inside = (at: number, size: number) => clamp(Math.floor(at), 0, size - 1);
    return [inside(row, board.length), inside(column, board[0].length)];
  }

  private begin(tool: ToolName, pointer?: number): void {
    this.end();
    this.stroke = { tool, path: [this.cursor], pointer };
  }

  private moveTo(cell: Cell): void {
    this.stroke?.path.push(...cellsBetween(this.cursor, cell));
    if (String(cell) !== String(this.cursor)) this.cursor = cell;
  }

  private end(): void {
    const { stroke } = this;
    if (!stroke) return;
    this.stroke = undefined;
    this.hand.finish(this.level = draw(this.level, stroke.tool, stroke.path));
  }

  private dab(tool: ToolName): void {
    this.begin(tool);
    this.end();
  }

  // Fingers and the mouse

  private cellAt({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width } = this.field.getBoundingClientRect();
    const side = width / this.level.board[0].length;
    return this.within([(clientY - top) / side, (clientX - left) / side]);
  }

  private land(event: PointerEvent): void {
    // A second finger is most likely a palm, or the hand that holds the phone.
    if (this.stroke?.pointer !== undefined) return;
    this.field.setPointerCapture(event.pointerId);
    this.cursor = this.cellAt(event);
    this.begin(event.button === 0 ? this.hand.tool : "eraser", event.pointerId);
  }

  private slide(event: PointerEvent): void {
    if (event.pointerId !== this.stroke?.pointer) return;
    // The points between two frames keep the corners of a fast stroke.
    for (const point of [...event.getCoalescedEvents?.() ?? [], event]) {
      this.moveTo(this.cellAt(point));
    }
  }

  private lift({ pointerId }: PointerEvent): void {
    if (pointerId === this.stroke?.pointer) this.end();
  }

  // Keys and gamepads

  /** False at the edge, where the focus goes on to the controls beyond. */
  private step(direction: Direction): boolean {
    const draft = new Drawing(this.level);
    const next = draft.neighbour(draft.at(...this.cursor), headingOf(direction));
    if (next !== NONE) this.moveTo(draft.pair(next));
    return next !== NONE;
  }

  private onKey(event: KeyboardEvent): void {
    const { key, code, shiftKey, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey) return;
    const direction = key.match(/^Arrow(.)/)?.[1] as Direction | undefined;
    if (direction) {
      if (shiftKey && !this.stroke) this.begin(this.hand.tool);
      if (!this.step(direction) && !repeat) return;
    } else if (key === " " || key === "Enter") {
      if (!repeat) this.dab(this.hand.tool);
    } else if (key === "Delete" || key === "Backspace") this.dab("eraser");
    else if (code === "KeyQ" || code === "KeyE") this.hand.swap(code === "KeyE" ? 1 : -1);
    else return;
    event.preventDefault();
  }

  private onKeyUp({ key }: KeyboardEvent): void {
    if (key === "Shift") this.end();
  }

  private onBlur(): void {
    this.end();
  }

  private onGamepad(event: CustomEvent<Command>): void {
    const command = event.detail;
    if (command.kind === "confirm") this.dab(this.hand.tool);
    else if (command.kind === "undo") this.hand.undo();
    else if (command.kind === "speed") this.hand.swap(command.by);
    else if (command.kind !== "steer" || !this.step(command.direction)) return;
    event.preventDefault();
  }
}

/** The cursor is where it was left, after a visit to another screen. */
let lastCursor: Cell = [0, 0];

customElements.define("snake-drawing-board", SnakeDrawingBoard);
