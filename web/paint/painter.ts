import type { Engine } from "../../core/game/engine.ts";
import { Marks } from "./marks.ts";
import type { Look } from "./look.ts";
import type { Pen, Scene, SceneKind } from "./scene.ts";
import type { View } from "./view.ts";

/** Keeps a canvas in step with one game, repainting only the cells that its scene marks. */
export class Painter {
  private readonly scene: Scene;
  private readonly marks: Marks;

  constructor(
    private readonly pen: Pen,
    readonly game: Engine,
    kind: SceneKind,
    readonly look: Look,
  ) {
    this.scene = new kind(game.world, look);
    this.marks = new Marks(game.world.board);
    this.invalidate();
  }

  /** Has the next frame paint everything, as it must after the canvas was resized or lost. */
  invalidate(): void {
    this.marks.all();
  }

  /** True while an animation needs more frames. */
  paint(view: View, now: number): boolean {
    const { pen, scene, marks } = this;
    const { board } = this.game.world;
    const across = pen.canvas.width / board.width;
    const down = pen.canvas.height / board.height;
    marks.slack = 0.5 / Math.min(across, down);
    const animating = scene.update(view, now, marks);

    for (const cell of marks.take()) {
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
    return animating;
  }
}
