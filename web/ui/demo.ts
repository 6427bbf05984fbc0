import { nextInstant } from "../../core/engine/instant.ts";
import { laidOut } from "../../core/game/layout_rules.ts";
import { openGame } from "../../core/game/open.ts";
import { checkOptions } from "../../core/game/options.ts";
import { RECORD_VERSION } from "../../core/game/record.ts";
import { classic } from "../../core/rules/classic.ts";
import type { Look } from "../paint/look.ts";
import type { Show, View } from "../paint/view.ts";
import { Clock, type Ticking } from "../play/clock.ts";
import { OBJECT, PlainElement } from "./element.ts";
import { cells, picture } from "./picture.ts";

const FOOD = "27 18 48 44 02 07 39 31 15 08";
/** One letter a move. It takes each food in turn, and comes to rest in the open. */
const MOVES = "RRRURDDDLLLLULULURRRRRDRRDDLLLLLLLLUURRRRURRRDDLLD";

/** A snake that eats its way round a small garden once, and then rests, to spare the battery. */
class Stroll implements Show, Ticking {
  readonly view: View;
  isShown = true;
  private readonly clock = new Clock(this);

  constructor(private readonly isCalm: boolean) {
    const food = cells(FOOD).map((cell) => ({ cell, value: 1 }));
    const snakes = [{ cells: cells("24 23 22 32 31 30"), heading: "R" as const }];
    const layout = { snakes, food };
    const setup = checkOptions({
      mode: "classic",
      seed: 0,
      width: 10,
      height: 5,
      speed: "slow",
      layout,
    });
    const game = openGame(setup, { ...classic, ...laidOut(layout)(classic) }, RECORD_VERSION);
    this.view = { game, stepping: isCalm };
    this.clock.wind();
  }

  get running(): boolean {
    const { game } = this.view;
    return this.isShown && !this.isCalm && game.status === "playing" &&
      game.instants < MOVES.length;
  }

  tick(ms: number): void {
    const { game } = this.view;
    const isMove = game.world.time + ms + 1 >= nextInstant(game.world);
    game.advance(ms);
    if (isMove && game.instants < MOVES.length) game.steer(0, MOVES[game.instants] as "R");
  }
}

/** Something alive, in a look. A new look starts it again. */
class SnakeDemo extends PlainElement {
  static override properties = { look: OBJECT };
  declare look: Look;
  private stroll?: Stroll;

  protected override connect(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.leave());
  }

  protected override render(): unknown {
    this.leave();
    this.stroll = new Stroll(this.look.calm);
    return picture(this.stroll, this.look);
  }

  private leave(): void {
    if (this.stroll) this.stroll.isShown = false;
  }
}

customElements.define("snake-demo", SnakeDemo);
