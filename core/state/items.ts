import { Bitmap } from "../base/bitmap.ts";
import type { Player } from "./player.ts";
import type { World } from "./world.ts";

/** A kind of thing that lies on a cell until a head takes it. Kinds hold no state. */
export interface ItemKind {
  readonly name: string;
  /** Food is what a game keeps in stock, and what counts as eaten. */
  readonly isFood: boolean;
  /** Whether the tail stays where it is on the move that takes it. */
  readonly grows: boolean;
  /**
   * For a kind that is not simply worth its value: how many points a computer player should think
   * it worth, or below 0 if it is to be shunned. The rules never read it.
   */
  readonly lure?: number;
  /** What taking it does. It has left the board by then. */
  take(world: World, player: Player, item: Item): void;
}

/** An item is replaced rather than changed, so copies of a world can share it. */
export interface Item {
  readonly kind: ItemKind;
  readonly cell: number;
  /** Its worth in points. */
  readonly value: number;
  /** The time at which it appeared. */
  readonly since: number;
  /** For one that moves: the way that it last went, as its twist counts ways. */
  readonly course?: number;
}

/** The items on the board, at most one to a cell. */
export class Items {
  /** How many of them are food. */
  foods = 0;

  /** `all` is oldest first, and `map` has their cells. */
  private constructor(readonly all: Item[], readonly map: Bitmap) {}

  static none(cells: number): Items {
    return new Items([], new Bitmap(cells));
  }

  copy(): Items {
    const copy = new Items(this.all.slice(), this.map.copy());
    copy.foods = this.foods;
    return copy;
  }

  at(cell: number): Item | undefined {
    return cell >= 0 && this.map.has(cell) ? this.all[this.indexOf(cell)] : undefined;
  }

  add(item: Item): void {
    this.all.push(item);
    this.map.add(item.cell);
    if (item.kind.isFood) this.foods++;
  }

  remove(item: Item): void {
    this.all.splice(this.all.indexOf(item), 1);
    this.map.delete(item.cell);
    if (item.kind.isFood) this.foods--;
  }

  /** Changes an item, which keeps its place in the order. */
  change(item: Item, change: Partial<Pick<Item, "cell" | "value" | "course">>): void {
    this.all[this.all.indexOf(item)] = { ...item, ...change };
    this.map.delete(item.cell);
    this.map.add(change.cell ?? item.cell);
  }

  private indexOf(cell: number): number {
    let index = 0;
    while (this.all[index].cell !== cell) index++;
    return index;
  }
}
