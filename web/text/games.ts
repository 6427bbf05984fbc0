// The words round the boards of all but plain Classic.

export const CHASE = {
  numbers: "Eat all nine numbers, in any order. Each grows you by that much.",
  monster:
    "Keep your head from the monster. If it steps on your tail, that is a contact, and does no harm.",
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
  firstTo: (target: number) => `First to ${target}`,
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
