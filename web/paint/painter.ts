import { type Engine, NONE } from "../../core/internal.ts";
import { type Look, type Mark, markAll, type Pen } from "./scene.ts";
import type { Scene, SceneKind, View } from "./scene.ts";

/** Keeps a canvas in step with one game, repainting only the cells that its scene marks. */
export class Painter {
  private readonly scene: Scene;
  private marked = new Set<number>();
  private markedBefore = new Set<number>();
  private readonly mark: Mark = (cell) => cell !== NONE && this.marked.add(cell);

  constructor(
    private readonly pen: Pen,
    readonly game: Engine,
    kind: SceneKind,
    readonly look: Look,
  ) {
    this.scene = new kind(game.world, look);
    this.invalidate();
  }

  /** Has the next frame paint everything, as it must after the canvas was resized or lost. */
  invalidate(): void {
    markAll(this.game.world.board, (cell) => this.markedBefore.add(cell));
  }

  /** True while an animation needs more frames. */
  paint(view: View, now: number): boolean {
    const { pen, scene, marked, markedBefore } = this;
    const { board } = this.game.world;
    const animating = scene.update(view, now, this.mark);
    const across = pen.canvas.width / board.width;
    const down = pen.canvas.height / board.height;

    for (const cell of marked) markedBefore.add(cell);
    for (const cell of markedBefore) {
      // Each cell covers whole device pixels, so repainting one leaves no seam with the next.
      const left = Math.round(board.column(cell) * across);
      const top = Math.round(board.row(cell) * down);
      const width = Math.round((board.column(cell) + 1) * across) - left;
      const height = Math.round((board.row(cell) + 1) * down) - top;
      pen.setTransform(width, 0, 0, height, left, top);
      scene.paintCell(pen, cell);
    }
    pen.setTransform(across, 0, 0, down, 0, 0);
    scene.paintOver(pen);

    markedBefore.clear();
    this.marked = markedBefore;
    this.markedBefore = marked;
    return animating;
  }
}
