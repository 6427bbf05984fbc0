import { Creature } from "./creature.ts";
import { Garden } from "./garden.ts";
import type { Marks } from "./marks.ts";
import type { Pen } from "./scene.ts";
import type { View } from "./view.ts";

/** A garden in which an earlier game's snake shows through. */
export class HauntedGarden extends Garden {
  private ghost?: Creature;

  override update(view: View, now: number, marks: Marks): boolean {
    const { ghost, stepping = false } = view;
    const { palette } = this.look;
    const skin = { ...palette.skins[0], rim: palette.ghost, pattern: "none" } as const;
    this.ghost ??= ghost && new Creature(ghost, ghost.world.players[0], skin, true);
    this.ghost?.update(now, stepping, marks);
    return super.update(view, now, marks);
  }

  protected override paintFloor(pen: Pen, cell: number): void {
    super.paintFloor(pen, cell);
    seeThrough(pen, () => this.ghost?.paintCell(pen, cell));
  }

  override paintOver(pen: Pen): void {
    seeThrough(pen, () => this.ghost?.paintHead(pen));
    super.paintOver(pen);
  }
}

function seeThrough(pen: Pen, draw: () => void): void {
  pen.globalAlpha = 0.6;
  draw();
  pen.globalAlpha = 1;
}
