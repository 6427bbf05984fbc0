// The words round the boards of all but plain Classic.

export const CHASE = {
  numbers: "Eat all nine numbers, in any order. Each grows you by that much.",
  monster:
    "Keep your head from the monster. Walls are safe, and so is a contact: its step on your tail.",
  score: "Score",
  contacts: "Contacts",
  time: "Time",
  motion: "Motion",
  still: "Paused",
  left: (numbers: number[]) => `Still to eat: ${numbers.join(", ") || "none"}`,
};

export const DUEL = {
  slower: (name: string) => `${name}: slower`,
  faster: (name: string) => `${name}: faster`,
  level: (name: string, level: number, of: number) => `${name}: speed ${level} of ${of}`,
  speed: "speed",
  gamepad: (number: number) => `Gamepad ${number}`,
  hurry: "Hurry",
  ownPart: (people: number) =>
    `Swipe ${people > 2 ? "in your own corner" : "on your own half"} to start`,
  aim: (snakes: number, target = 1) =>
    `${snakes > 2 ? "Outlast them all" : "Don’t crash first"}!${
      target > 1 ? ` Win ${target} rounds.` : ""
    }`,
};

export const RACE = {
  opening: (score: number) => `Race the ghost: it scored ${score}.`,
  lead: (by: number) => by > 0 ? `You lead by ${by}` : by < 0 ? `Ghost leads by ${-by}` : "Tied",
};

export const WATCH = {
  autopilot: "Autopilot",
  yours: "Your turn",
  rates: "Autopilot speed",
  takeOver: "Take over",
};

export const PAD = "Steering pad";
