export const APP_NAME = "Snake";

export const HOME = {
  resume: (game: string, score?: number) => `Continue ${game}${score ? `, at ${score}` : ""}`,
  lines: {
    journey: "60 levels",
    classic: "Eat and grow",
    chase: "Eat and flee",
    duel: "1–4 players",
    daily: "Today’s board",
    together: "A phone each",
    create: "Draw a level",
  },
  fresh: "New",
  stars: "Stars",
  looks: "Looks",
  watch: "Watch",
  replays: "Replays",
  scores: "Scores",
  settings: "Settings",
  unfinished: (count: number) => `Unfinished games: ${count}`,
};

export const OFFLINE_STATES = {
  ready: "Ready offline",
  pending: "Storing on this device…",
  insecure: "Installing needs HTTPS",
  unsupported: "Online only in this browser",
  failed: "Not stored for offline play",
};
