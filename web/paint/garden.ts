import { COLUMN_STEP, NONE, ROW_STEP, type World } from "../../core/internal.ts";
import { Creature } from "./creature.ts";
import { Orchard } from "./orchard.ts";
import { paintBurst, paintGround, paintPortal, paintStone } from "./props.ts";
import { type Look, type Mark, markAround, type Pen, type Scene, type View } from "./scene.ts";
import { angleOf, at, clamp, line, tile } from "./shapes.ts";

const BURST_MS = 260;
const AIM_CELLS = 3;

/** The picture of Classic and Duel: animals and apples on a lawn. */
export class Garden implements Scene {
  private creatures: Creature[] = [];
  private ghost?: Creature;
  private readonly orchard: Orchard;
  private blocksSeen = 0;
  private route: readonly number[] = [];
  /** The cells that a snake is about to cross, with its heading and colour. */
  private readonly aims = new Map<number, [heading: number, colour: string]>();
  private crashedAt?: number;
  private burst = 0;

  constructor(private readonly world: World, private readonly look: Look) {
    this.orchard = new Orchard(world, look);
  }

  update({ game, ghost, route = [], stepping = false, aiming }: View, now: number, mark: Mark) {
    const { board, players } = this.world;
    const { palette, calm } = this.look;
    if (this.creatures.length === 0) {
      this.creatures = players.map((player, i) => new Creature(game, player, palette.skins[i]));
    }
    if (ghost && ghost !== this.ghost?.game) {
      const skin = { ...palette.skins[0], rim: palette.ghost, pattern: "none" } as const;
      this.ghost = new Creature(ghost, ghost.world.players[0], skin);
    }
    this.ghost?.update(now, stepping, mark);
    for (const creature of this.creatures) creature.update(now, stepping, mark);

    while (this.blocksSeen < board.blocks.length) mark(board.blocks[this.blocksSeen++]);
    board.portals.forEach(mark);
    (this.route = route).forEach(mark);
    this.aims.clear();
    if (aiming) this.aim(mark);

    const crashed = this.creatures.filter(({ player }) => player.crash);
    for (const { player: { snake } } of crashed) {
      this.crashedAt ??= now;
      this.burst = calm ? 1 : clamp((now - this.crashedAt) / BURST_MS);
      markAround(board, board.column(snake.head), board.row(snake.head), mark);
    }
    for (const { player } of crashed) mark(player.target);
    const growing = this.orchard.update(now, mark);
    return growing || (crashed.length > 0 && this.burst < 1) ||
      this.creatures.some(({ pose }) => pose.easing);
  }

  paintCell(pen: Pen, cell: number): void {
    const { board } = this.world;
    const { palette } = this.look;
    paintGround(pen, palette, board.row(cell), board.column(cell));
    if (board.solid.has(cell) && !board.portals.includes(cell)) paintStone(pen, palette);
    this.paintGuides(pen, cell);
    seeThrough(pen, () => this.ghost?.paintCell(pen, cell));
    this.orchard.paintCell(pen, cell);
    for (const creature of this.creatures) creature.paintCell(pen, cell);
    if (this.world.players.some(({ crash, target }) => crash && target === cell)) {
      tile(pen, "#ff2d2080", 0.02, 0.25);
    }
  }

  paintOver(pen: Pen): void {
    const { board, time } = this.world;
    const { calm } = this.look;
    seeThrough(pen, () => this.ghost?.paintHead(pen, true));
    for (const creature of this.creatures) creature.paintHead(pen, calm);
    this.orchard.paintOver(pen);
    for (const cell of board.portals) {
      const spin = calm ? 0 : time / 400;
      at(pen, board.column(cell) + 0.5, board.row(cell) + 0.5, 0, 1, () => paintPortal(pen, spin));
    }
    for (const { player: { crash, snake: { head }, steering } } of this.creatures) {
      if (!crash) continue;
      at(pen, board.column(head) + 0.5, board.row(head) + 0.5, angleOf(steering.heading), 1, () => {
        if (crash === "wall") line(pen, "#f0281c", 0.3, 0.5, -1.2, 0.5, 1.2);
        const pop = this.burst + Math.sin(this.burst * Math.PI) * 0.7;
        at(pen, crash === "head" ? 0.85 : 0.55, 0, 0.2, pop, () => paintBurst(pen));
      });
    }
  }

  private aim(mark: Mark): void {
    const { board } = this.world;
    this.world.players.forEach(({ snake, steering: { upcoming } }, index) => {
      let cell = snake.head;
      for (let n = 0; upcoming !== NONE && n < AIM_CELLS; n++) {
        cell = board.next(cell, upcoming);
        if (board.stops(cell)) return;
        this.aims.set(cell, [upcoming, this.look.palette.skins[index].body]);
        mark(cell);
      }
    });
  }

  /** The arrows ahead of a snake that is about to start, and the autopilot's route. */
  private paintGuides(pen: Pen, cell: number): void {
    const { route, world: { board }, look: { palette } } = this;
    const aim = this.aims.get(cell);
    if (aim) {
      const [heading, colour] = aim;
      at(pen, 0.5, 0.5, angleOf(heading), 1, () => {
        line(pen, colour, 0.17, -0.12, -0.26, 0.14, 0, -0.12, 0.26);
      });
    }
    const step = route.indexOf(cell);
    if (step < 1) return;
    for (const neighbour of [route[step - 1], route[step + 1] ?? route[step - 1]]) {
      const heading = board.headingBetween(cell, neighbour);
      const [x, y] = [0.5 + COLUMN_STEP[heading] * 0.3, 0.5 + ROW_STEP[heading] * 0.3];
      line(pen, palette.route, 0.13, 0.5, 0.5, x, y);
    }
  }
}

function seeThrough(pen: Pen, draw: () => void): void {
  pen.globalAlpha = 0.5;
  draw();
  pen.globalAlpha = 1;
}
