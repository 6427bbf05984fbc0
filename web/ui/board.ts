import { loadArt } from "../paint/load.ts";
import type { Look } from "../paint/look.ts";
import { Painter } from "../paint/painter.ts";
import type { Show } from "../paint/view.ts";
import { onNextFrame } from "../platform/frames.ts";
import { CanvasElement } from "./canvas.ts";
import { OBJECT } from "./element.ts";

/** How long to wait before asking again for art that did not arrive. */
const RETRY_MS = 5000;

/** A canvas that paints a show. It asks for frames only while something moves. */
export class SnakeBoard extends CanvasElement {
  static override properties = { show: OBJECT, look: OBJECT };
  declare show: Show;
  declare look: Look;

  private painter?: Painter;
  /** The time before which it asks for no art. */
  private asksAt = 0;

  /** Call when the show has changed while it was at rest. */
  wake(): void {
    onNextFrame("paint", this.onFrame);
  }

  protected override updated(): void {
    this.wake();
  }

  protected override repaint(): void {
    this.painter?.invalidate();
    if (this.paint(performance.now())) this.wake();
  }

  /** A board that makes room for its result is shrunk by the browser, where that looks as good. */
  protected override serves(width: number, height: number): boolean {
    const scale = width / this.canvas!.width;
    const hasEnded = this.show.view.game.status !== "playing";
    const isFine = devicePixelRatio >= 2 && !this.look.screen && scale >= 0.5 && scale < 1;
    const keepsShape = Math.abs(height - this.canvas!.height * scale) < 2;
    return (hasEnded && isFine && keepsShape) || super.serves(width, height);
  }

  private readonly onFrame = (now: number): void => {
    if (!this.isConnected) return;
    if (this.paint(now) || this.show.running) this.wake();
  };

  /** True while an animation needs more frames. */
  private paint(now: number): boolean {
    const { look, canvas, show: { view } } = this;
    if (!canvas?.width || !canvas.height) return false;
    this.fetchArt(now);
    if (this.painter?.scene.world !== view.game.world || this.painter.scene.look !== look) {
      this.painter = new Painter(canvas.getContext("2d", { alpha: false })!, view, look);
    }
    return this.painter.paint(view, now);
  }

  private fetchArt(now: number): void {
    const loading = now >= this.asksAt && loadArt(this.show.view, this.look);
    if (!loading) return;
    this.asksAt = Infinity;
    // Meanwhile the board is painted with what there is.
    loading.then(() => {
      this.asksAt = 0;
      this.repaint();
    }, () => this.asksAt = now + RETRY_MS);
  }
}

customElements.define("snake-board", SnakeBoard);

declare global {
  interface HTMLElementTagNameMap {
    "snake-board": SnakeBoard;
  }
}
