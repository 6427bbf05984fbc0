/** Something that happened, at a `Place`. A plain move is no event: `Player.moves` counts those. */
export type GameEvent<Place = number> =
  /** An item or a tile came onto the board, or left it without being taken. */
  | { type: "appeared" | "vanished"; kind: string; cell: Place }
  | { type: "ate"; player: number; kind: string; cell: Place; value: number }
  /** A mover stepped onto a snake, and did it no harm. */
  | { type: "touched"; kind: string; cell: Place }
  /** Whatever else a twist has to tell, under a name of its own. `player` may be NONE. */
  | { type: "did"; kind: string; cell: Place; player: number }
  | { type: "reversed"; player: number }
  | { type: "crashed"; player: number; cause: string }
  /** A crashed snake was taken off the board. `cells` run from its head to its tail. */
  | { type: "left"; player: number; cells: readonly Place[] }
  | { type: "ended" };

/** More than a frame brings, at any speed at which single events can be seen or heard. */
const KEPT = 256;

/** The latest events. It is no part of the state: nothing in the rules reads it. */
export class Journal {
  /** How many there have ever been. */
  count = 0;
  private readonly events: GameEvent[] = [];

  add(event: GameEvent): void {
    this.events[this.count++ % KEPT] = event;
  }

  /** What has happened since `count` stood at `first`, as far back as is kept. */
  since(first: number): GameEvent[] {
    const news: GameEvent[] = [];
    for (let index = Math.max(first, this.count - KEPT); index < this.count; index++) {
      news.push(this.events[index % KEPT]);
    }
    return news;
  }

  /** Each call of the reader gives what has happened since the one before. Any number can read. */
  reader(): () => GameEvent[] {
    let read = this.count;
    return () => {
      const news = this.since(read);
      read = this.count;
      return news;
    };
  }
}
