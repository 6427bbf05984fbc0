/** What is said about saving during play. */
export const STORAGE = {
  notSaving: "Storage is blocked or full, so nothing is being saved.",
  full: "Storage is full, so replays are making way for scores. Settings can clear them.",
  tooLarge: "This game is too large to save or replay. Its score still counts.",
  unreadable: (reason: string): string =>
    `Some saved data is ${reason === "newer" ? "from a newer version" : "damaged"}. ` +
    "It is left untouched, and the rest still works.",
  endedElsewhere: "That game was finished in another tab.",
};
