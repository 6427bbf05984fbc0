import type { Player } from "../state/player.ts";
import type { World } from "../state/world.ts";

/** Alone, a snake loses by crashing and wins as its rules say. Of several, the last alive wins. */
export function judge(world: World): void {
  const { players, rules } = world;
  if (players.length === 1) {
    if (players[0].crash !== null) world.status = "lost";
    else if (rules.isWon(world)) world.status = "won";
    return;
  }
  let alive = 0;
  for (let i = 0; i < players.length; i++) if (players[i].crash === null) alive++;
  if (alive > 1) return;
  world.status = "over";
  world.winner = winnerAmong(players);
}

/** The survivor. Snakes that crashed last, together, go by score. */
function winnerAmong(players: Player[]): number | null {
  const survivor = players.find(({ crash }) => crash === null);
  if (survivor) return survivor.index;
  return topScorer(players.filter(({ out }) => !out));
}

/** The player with the highest score, or null if several share it. */
export function topScorer(players: readonly Player[]): number | null {
  const [first, second] = players.toSorted((a, b) => b.score - a.score);
  return first.score === second?.score ? null : first.index;
}

/** Whether snakes cover every cell, those that are solid only for a while included. */
export function fillsBoard({ players, board }: World): boolean {
  let covered = -board.crossings.length;
  for (let i = 0; i < players.length; i++) covered += players[i].snake.length;
  return covered === board.room &&
    ![...board.tiles.values()].some(({ kind }) => kind.solid && kind.passing);
}
