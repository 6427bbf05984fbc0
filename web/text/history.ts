/** The lists of games, scores and replays. */
export const HISTORY = {
  unfinished: "Unfinished games",
  noneUnfinished: "A game that you leave waits for you here.",
  discard: (game: string): string => `Discard ${game}`,
  bringBack: (game: string): string => `Bring back ${game}`,
  totals: { games: "Games", eaten: "Eaten", wins: "Wins", played: "Played" },
  cannotOpen: (cause: string): string => `That replay cannot be opened: ${cause}.`,
  level: "Level",
  discarded: "Discarded",
  score: (score: number): string => `Score ${score}`,
  rounds: (wins: number[]): string => `Rounds ${wins.join("–")}`,
  played: (time: string): string => `${time} played`,
  more: (left: number): string => `Show more (${left})`,
  bests: "Best scores",
  dailies: "Daily results",
  noScores: "Score a point, and your best will be here.",
  noReplays: "Your last 20 games and all your bests will be here to watch, share and race.",
};
