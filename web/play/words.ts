import type { Crash, Mode, Setup, World } from "../../core/internal.ts";
import type { Rival } from "../storage/store.ts";

export const capital = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** By heading. */
export const HEADING_NAMES = ["Up", "Right", "Down", "Left"];

export function playerName(player: number, { players }: Setup, rival?: Rival): string {
  if (players === 2 && !rival) return `Player ${player + 1}`;
  return player === 0 ? "You" : "Rival";
}

export function crashWords(crash: Crash, name: string, other: string): string {
  const own = name === "You" ? "your" : name === "Rival" ? "its" : "their";
  const victim = other === "You" ? "you" : other === "Rival" ? "the rival" : other;
  return `${name} ` + {
    wall: "hit the wall",
    block: "hit a block",
    self: `ran into ${own} own body`,
    rival: `ran into ${victim}`,
    head: `hit ${victim} head-on`,
    monster: "were caught by the monster",
  }[crash] + ".";
}

/** The game in a few words, such as "Classic · 12×20 · fast · wrap". */
export function gameName(
  setup: { mode: Mode } & Pick<Setup, "width" | "height" | "speed" | "twists" | "players">,
  { rival, daily }: { rival?: Rival; daily?: string } = {},
): string {
  const { mode, width, height, speed, twists, players } = setup;
  const opponent = rival ? `${rival} rival` : players === 2 ? "two players" : "alone";
  const detail = mode === "duel" ? opponent : mode === "classic" && `${width}×${height}`;
  const parts = daily ? [`Daily ${daily}`] : [capital(mode), detail, speed !== "normal" && speed];
  return [...parts, ...twists].filter(Boolean).join(" · ");
}

/** What someone who cannot see the board needs for the next move. */
export function describePosition(world: World): string {
  const { board, food, players: [{ snake, score }] } = world;
  const { head } = snake;
  const [nearest] = food.cells.slice(0, food.count)
    .sort((a, b) => board.distance(head, a) - board.distance(head, b));
  const offset = (by: number, back: string, on: string) =>
    by && `${Math.abs(by)} ${by < 0 ? back : on}`;
  const where = nearest === undefined ? "No food" : "Food " + [
    offset(board.row(nearest) - board.row(head), "up", "down"),
    offset(board.column(nearest) - board.column(head), "left", "right"),
  ].filter(Boolean).join(", ");
  const around = HEADING_NAMES.map((name, heading) => `${name} ${nameBeside(world, heading)}`);
  return `${where}. ${around.join(", ")}. Score ${score}.`;
}

function nameBeside({ board, food, players: [{ snake }] }: World, heading: number): string {
  const cell = board.next(snake.head, heading);
  if (board.stops(cell)) return cell < 0 ? "wall" : "block";
  const via = board.portals.includes(board.neighbour(snake.head, heading)) ? "portal to " : "";
  if (food.has(cell)) return `${via}food`;
  if (!board.occupancy.has(cell)) return `${via}clear`;
  // The end of the tail is safe to follow, unless that would be turning back.
  return via + (cell === snake.tail && snake.length > 2 ? "tail" : "body");
}
