/** By heading. */
export const WAYS = ["Up", "Right", "Down", "Left"];
const ARROWS = ["↑", "→", "↓", "←"];

/** How to start, given the headings that are open. */
export function startHint(ways: number[], byTouch: boolean): string {
  if (ways.length === 4) return byTouch ? "Swipe any way to start" : "Press an arrow key to start";
  const named = ways.map((way) => byTouch ? WAYS[way].toLowerCase() : ARROWS[way]).join(" or ");
  return `${byTouch ? "Swipe" : "Press"} ${named} to start`;
}

export const PLAY = {
  wall: "That’s the wall!",
  tapped: "Slide, don’t tap.",
  ownHalf: "Swipe on your own half to start",
  board: (game: string) => `Board: ${game}`,
  steering: "Steer with the arrow keys",
  score: "Score",
  pause: "Pause",
  undo: "Undo start over",
  ownBoard: "Your board",
};

export const PAUSE = { title: "Paused", resume: "Resume", startOver: "Start over" };
