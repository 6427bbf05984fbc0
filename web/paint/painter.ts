import { DEPTHS, type EachCell, type Layer } from "./art.ts";
import { artFor, isPlain } from "./load.ts";
import type { Look, Screen } from "./look.ts";
import { Scene } from "./scene.ts";
import type { Pen } from "./shapes.ts";
import { paintAfresh } from "./stamp.ts";
import type { View } from "./view.ts";

/** Keeps a canvas in step with one game, repainting only the cells that its layers mark. */
export class Painter {
  readonly scene: Scene;
  /** By what made them, so that a layer keeps its state when more art arrives. */
  #layers = new Map<unknown, Layer>();
  /** Unset when the next frame has to paint everything. */
  #screen?: Screen;

  constructor(private readonly pen: Pen, view: View, look: Look) {
    this.scene = new Scene(view, look);
    this.scene.canvas = pen.canvas;
  }

  /** Call when the canvas was resized or lost, or when more art or a font has arrived. */
  invalidate(): void {
    this.#screen = undefined;
  }

  /** True while an animation needs more frames. */
  paint(view: View, now: number): boolean {
    const { scene } = this;
    const { marks, look, world: { board } } = scene;
    const { turned } = view;
    const [columns, rows] = turned ? [board.height, board.width] : [board.width, board.height];
    if (!turned !== !scene.view.turned) this.invalidate();
    scene.beginFrame(view, now);
    if (!this.#screen) {
      this.#screen = (!isPlain(view, look) && look.screen?.(this.pen, columns, rows)) ||
        { pen: this.pen };
      scene.cellSize = this.pen.canvas.width / columns / devicePixelRatio;
      this.#stack(this.#screen.pen.canvas.width / columns);
      marks.all();
    }

    const { pen, show } = this.#screen;
    const across = pen.canvas.width / columns;
    const down = pen.canvas.height / rows;
    marks.slack = 1 / Math.min(across, down);
    for (const layer of this.#layers.values()) layer.update?.();
    const cells = marks.take();

    /** Makes a cell the unit square. It covers whole pixels, so that it leaves no seam. */
    const placeCell = (cell: number) => {
      const x = turned ? columns - 1 - board.row(cell) : board.column(cell);
      const y = turned ? board.column(cell) : board.row(cell);
      const left = Math.round(x * across);
      const top = Math.round(y * down);
      place(left, top, Math.round((x + 1) * across) - left, Math.round((y + 1) * down) - top);
    };
    const placeBoard = () => place(turned ? (columns - 1) * across : 0, 0, across, down);
    const place = (left: number, top: number, width: number, height: number) => {
      if (turned) pen.setTransform(0, height, -width, 0, left + width, top);
      else pen.setTransform(width, 0, 0, height, left, top);
    };
    const eachCell: EachCell = (paintCell, among) => {
      for (const cell of cells) {
        if (among && !among.has(cell)) continue;
        placeCell(cell);
        paintCell(cell);
      }
      placeBoard();
    };
    placeBoard();
    for (const layer of this.#layers.values()) layer.paint(pen, eachCell);
    show?.();
    return scene.busy;
  }

  #stack(cellPixels: number): void {
    const { scene } = this;
    scene.arts = artFor(scene.view, scene.look);
    scene.stamp = scene.arts.find((art) => art.stampFor)?.stampFor?.(cellPixels) ?? paintAfresh;
    const makers = DEPTHS.flatMap((depth) =>
      scene.arts.flatMap((art) => art.layers?.[depth] ?? [])
    );
    this.#layers = new Map(
      [...new Set(makers)].map((make) => [make, this.#layers.get(make) ?? make(scene)]),
    );
  }
}
