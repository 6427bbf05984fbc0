import { NONE } from "../../core/base/grid.ts";
import type { World } from "../../core/state/world.ts";
import { Creature } from "./creature.ts";
import type { Marks } from "./marks.ts";
import { Orchard } from "./orchard.ts";
import { paintBurst, paintGround, paintPortal, paintStone } from "./props.ts";
import type { Look } from "./look.ts";
import type { Pen, Scene } from "./scene.ts";
import type { View } from "./view.ts";
import { angleOf, at, clamp, line, tile } from "./shapes.ts";

const BURST_MS = 260;
const AIM_CELLS = 3;

/** The picture of Classic and Duel: animals and apples on a lawn. */
export class Garden implements Scene {
  private creatures: Creature[] = [];
  private readonly orchard: Orchard;
  private blocksSeen = 0;
  /** The cells that a snake is about to cross, with its heading and colour. */
  private readonly aims = new Map<number, [heading: number, colour: string]>();
  private crashedAt?: number;
  private burst = 0;

  constructor(protected readonly world: World, protected readonly look: Look) {
    this.orchard = new Orchard(world, look);
  }

  update({ game, stepping = false, aiming }: View, now: number, marks: Marks): boolean {
    const { board, players } = this.world;
    const { palette, calm } = this.look;
    if (this.creatures.length === 0) {
      this.creatures = players.map((player, i) =>
        new Creature(game, player, palette.skins[i], calm)
      );
    }
    for (const creature of this.creatures) creature.update(now, stepping, marks);

    const blocks = board.cellsOf("block");
    while (this.blocksSeen < blocks.length) marks.cell(blocks[this.blocksSeen++]);
    for (const cell of board.cellsOf("portal")) marks.around(cell, 0.5);
    this.aims.clear();
    if (aiming) this.aim(marks);

    const crashed = this.creatures.filter(({ player }) => player.crash);
    for (const { player: { snake, target } } of crashed) {
      this.crashedAt ??= now;
      this.burst = calm ? 1 : clamp((now - this.crashedAt) / BURST_MS);
      marks.around(snake.head, 1.4);
      marks.cell(target);
    }
    const growing = this.orchard.update(now, marks);
    return growing || (crashed.length > 0 && this.burst < 1) ||
      this.creatures.some(({ pose }) => pose.easing);
  }

  paintCell(pen: Pen, cell: number): void {
    this.paintFloor(pen, cell);
    this.orchard.paintCell(pen, cell);
    for (const creature of this.creatures) creature.paintCell(pen, cell);
    if (this.world.players.some(({ crash, target }) => crash && target === cell)) {
      tile(pen, "#ff2d2080", 0.02, 0.25);
    }
  }

  paintOver(pen: Pen): void {
    const { board, time } = this.world;
    const { calm } = this.look;
    for (const creature of this.creatures) creature.paintHead(pen);
    this.orchard.paintOver(pen);
    for (const cell of board.cellsOf("portal")) {
      const spin = calm ? 0 : time / 400;
      at(pen, board.column(cell) + 0.5, board.row(cell) + 0.5, 0, 1, () => paintPortal(pen, spin));
    }
    for (const { player: { crash, snake: { head }, steering } } of this.creatures) {
      if (!crash) continue;
      at(pen, board.column(head) + 0.5, board.row(head) + 0.5, angleOf(steering.heading), 1, () => {
        if (crash.cause === "wall") line(pen, "#f0281c", 0.3, 0.5, -1.2, 0.5, 1.2);
        const pop = this.burst + Math.sin(this.burst * Math.PI) * 0.7;
        at(pen, crash.cause === "head" ? 0.85 : 0.55, 0, 0.2, pop, () => paintBurst(pen));
      });
    }
  }

  private aim(marks: Marks): void {
    const { board } = this.world;
    this.world.players.forEach(({ snake, steering: { upcoming } }, index) => {
      let cell = snake.head;
      for (let n = 0; upcoming !== NONE && n < AIM_CELLS; n++) {
        cell = board.next(cell, upcoming);
        if (board.stops(cell)) return;
        this.aims.set(cell, [upcoming, this.look.palette.skins[index].body]);
        marks.cell(cell);
      }
    });
  }

  /** What lies under the apples and the snakes. */
  protected paintFloor(pen: Pen, cell: number): void {
    const { world: { board }, look: { palette } } = this;
    paintGround(pen, palette, board.row(cell), board.column(cell));
    if (board.tiles.get(cell)?.kind.name === "block") paintStone(pen, palette);
    const aim = this.aims.get(cell);
    if (!aim) return;
    const [heading, colour] = aim;
    at(pen, 0.5, 0.5, angleOf(heading), 1, () => {
      line(pen, colour, 0.17, -0.12, -0.26, 0.14, 0, -0.12, 0.26);
    });
  }
}
