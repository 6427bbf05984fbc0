export const FEAT_WORDS = {
  snack: ["Peckish", "Score 25 in Classic"],
  century: ["Century", "Score 100 in Classic"],
  quick: ["Quick thumbs", "Score 30 in Classic at Fast"],
  full: ["No room left", "Fill a plain board of 36 cells or more"],
  glutton: ["Glutton", "Eat 1,000 foods in all"],
  blend: ["Smoothie", "Score 20 in Classic with three twists"],
  taster: ["Taster", "Score 10 with each of 12 twists"],
  escape: ["Escape", "Win a game of Chase"],
  getaway: ["Getaway", "Win Chase at Fast"],
  rival: ["Rivalry", "Win a Duel round against a rival"],
  nemesis: ["Nemesis", "Win a round against the hard rival"],
  friend: ["Good company", "Duel a friend on one device"],
  week: ["Creature of habit", "Play the Daily 7 days running"],
  gold: ["Golden day", "Take gold in the Daily"],
  perfect: ["Perfectionist", "Take three stars on 10 levels"],
  monsters: ["Monster tamer", "Get past the monster of every world"],
  author: ["Author", "Win a level that you drew"],
  guest: ["Guest", "Win a level that you were sent"],
  together: ["Together", "Play a match in a room"],
  champion: ["Champion", "Win a match in a room"],
} satisfies Record<string, [name: string, task: string]>;

export const FEATS = {
  title: "Feats",
  done: "Done",
  price: (count: number, of: "stars" | "feats") => `${count} ${of}`,
  earning: "Stars from the Journey and feats in any game unlock more. Nothing is spent.",
  next: (more: number, look: string) =>
    `${more} more ${more === 1 ? "feat unlocks" : "feats unlock"} ${look}.`,
  newFeats: (names: string[]) =>
    names.length > 2 ? `${names.length} feats done!` : `Feat: ${names.join(" and ")}!`,
  unlocked: (part: string) => `New ${part}!`,
  wear: "Wear it",
  worn: "Wearing",
};
