/** By heading. */
export const WAYS = ["Up", "Right", "Down", "Left"];
const ARROWS = ["↑", "→", "↓", "←"];

/** How to start, given the headings that are open, and any answer to a try that failed. */
export function startHint(ways: number[], byTouch: boolean, answer = ""): string {
  const framed = (how: string) => answer ? `${answer} ${how}` : `${how} to start`;
  if (ways.length > (answer ? 3 : 2)) {
    return framed(byTouch ? `Swipe${answer && " any way"}` : "Press an arrow key");
  }
  const named = ways.map((way) => byTouch ? WAYS[way].toLowerCase() : ARROWS[way]).join(" or ");
  return framed(`${byTouch ? "Swipe" : "Press"} ${named}`);
}

export const PLAY = {
  wall: "That’s the wall!",
  barred: "Not that way!",
  tapped: "Slide to steer.",
  board: (game: string) => `Board: ${game}`,
  steering: "Steer with the arrow keys",
  score: "Score",
  pause: "Pause",
  undo: "Undo start over",
  ownBoard: "Your board",
};

export const PAUSE = {
  title: "Paused",
  out: "You’re out. Resume to see who wins.",
  resume: "Resume",
  startOver: "Start over",
};
