import type { World } from "../state/world.ts";

/** Tells of each head that is about to come out somewhere other than the cell next to it. */
export function tellPassages({ board, journal, players }: World, kind: "portal" | "edge"): void {
  for (let i = 0; i < players.length; i++) {
    const { moving, target, snake: { head }, steering: { heading } } = players[i];
    if (!moving || target === board.neighbour(head, heading)) continue;
    const way = target === board.beside(head, heading) ? "edge" : "portal";
    if (way === kind) journal.add({ type: "did", kind, cell: target, player: i });
  }
}
