/** The lists of games, scores and replays. */
export const HISTORY = {
  discarded: "Discarded",
  score: (score: number): string => `Score ${score}`,
  rounds: (wins: number[]): string => `Rounds ${wins.join("–")}`,
  played: (time: string): string => `${time} played`,
  bests: "Best scores",
  dailies: "Daily results",
  noScores: "Score a point, and your best will be here.",
  noReplays: "Your last 20 games and all your bests will be here to watch, share and race.",
};
