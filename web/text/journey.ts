export const WORLD_NAMES = ["Meadow", "Seaside", "Winter", "Orchard", "Moon Pond", "Pocket"];

export const JOURNEY = {
  world: (world: number) => `World ${world}`,
  puzzle: "Puzzle",
  monster: "Monster",
  gate: (stars: number) => `Opens at ${stars} stars`,
  toOpen: (more: number, world: string) =>
    `${more} more ${more === 1 ? "star opens" : "stars open"} ${world}.`,
  toReach: (more: number, level: string) =>
    `Win ${more} more of the levels before ${level} to open it.`,
  toUnlock: (more: number, look: string) =>
    `${more} more ${more === 1 ? "star unlocks" : "stars unlock"} ${look}.`,
  opened: (world: string) => `${world} is open!`,
  finished: "Every level is won. Thank you for playing!",
  stepwise: "Play every level one move at a time",
  next: "Next",
  map: "Map",
  slower: "Play slower",
  stepByStep: "Move by move",
  solution: "Watch a solution",
  noLevel: (id: string, first: string, last: string) =>
    `there is no level “${id}”. The Journey runs from ${first} to ${last}`,
};
