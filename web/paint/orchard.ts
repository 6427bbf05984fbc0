import type { World } from "../../core/state/world.ts";
import type { Marks } from "./marks.ts";
import { paintApple, paintCrumbs } from "./props.ts";
import type { Look } from "./look.ts";
import type { Pen } from "./scene.ts";
import { at, clamp } from "./shapes.ts";

const GROW_MS = 220;
const CRUMBS_MS = 320;

/** The apples: each swells into place, and scatters crumbs when bitten. */
export class Orchard {
  /** When each apple on the board appeared, and when each of the last few was bitten. */
  private readonly grown = new Map<number, number>();
  private readonly bitten = new Map<number, number>();
  private now = -Infinity;

  constructor(private readonly world: World, private readonly look: Look) {}

  /** A lone apple draws the eye. Several would only be restless, and more to repaint. */
  private get breathes(): boolean {
    return this.world.rules.foodAtOnce === 1 && !this.look.calm;
  }

  /** True while an apple is still growing or crumbs are in the air. */
  update(now: number, marks: Marks): boolean {
    const { grown, bitten, look: { calm }, world: { board, items } } = this;
    // Apples that are there on the first frame have always been there.
    const appeared = calm || this.now === -Infinity ? -Infinity : now;
    this.now = now;
    for (const { cell } of items.all) {
      if (grown.has(cell)) continue;
      grown.set(cell, appeared);
      marks.cell(cell);
    }
    let growing = false;
    for (const [cell, since] of grown) {
      const isGrowing = now - since < GROW_MS;
      growing ||= isGrowing;
      if (isGrowing || this.breathes || !items.at(cell)) marks.cell(cell);
      if (items.at(cell)) continue;
      grown.delete(cell);
      // After a jump in a replay, apples are gone that no snake is near.
      if (!calm && board.occupancy.has(cell)) bitten.set(cell, now);
    }
    for (const [cell, since] of bitten) {
      if (now - since >= CRUMBS_MS) bitten.delete(cell);
      else marks.around(cell, 1.3);
    }
    return growing || bitten.size > 0;
  }

  paintCell(pen: Pen, cell: number): void {
    const since = this.grown.get(cell);
    if (since === undefined) return;
    const growth = 1 - (1 - clamp((this.now - since) / GROW_MS)) ** 3;
    const breath = this.breathes ? Math.sin(this.world.time / 190) * 0.05 : 0;
    paintApple(pen, this.look.palette, growth * (1.03 + breath));
  }

  paintOver(pen: Pen): void {
    const { board } = this.world;
    for (const [cell, since] of this.bitten) {
      at(pen, board.column(cell) + 0.5, board.row(cell) + 0.5, cell, 1, () => {
        paintCrumbs(pen, this.look.palette, clamp((this.now - since) / CRUMBS_MS));
      });
    }
  }
}
