import type { Clash } from "../../core/twists/needs.ts";

const CLASHES: Record<Clash, string> = {
  food: "both set the food",
  edges: "both use the edges",
  steering: "it would part them",
  symmetry: "not symmetric",
  harm: "it does no harm",
  room: "no room for both",
  sight: "too dark",
};

export const OPTIONS = {
  board: "Board",
  boards: { small: "Small", medium: "Medium", large: "Large" },
  speed: "Speed",
  step: "The snake makes one move for each swipe or key, and waits for the next.",
  twists: "Twists",
  noTwists: "Twists change the rules. Pick any, and they blend.",
  surprise: "Surprise me",
  clear: "No twists",
  notWith: (twist: string, clash: Clash) => `Not with ${twist}: ${CLASHES[clash]}`,
  mazeBelow: "Pick a maze under the twists.",
  matchGoesOn: "The match goes on, with the rounds won so far.",
  newMatch: "With these options, Play begins a new match.",
  underWay:
    "Changes apply from the next game. Play starts one now, and keeps the paused game under Unfinished games.",
  maze: "Which maze",
  anyMaze: "Any",
  against: "Against",
  opponents: { easy: "Easy", normal: "Normal", hard: "Hard", friend: "Friend", alone: "Alone" },
  opponentLines: {
    easy: "A computer rival that is still learning.",
    normal: "A computer rival that seldom slips.",
    hard: "A computer rival that hunts you.",
    friend: "Two people on this device, with half the screen or a set of keys each.",
    alone: "Six foods, five speeds, and nobody in your way.",
  },
  rounds: "Rounds",
  targets: { 1: "One round", 3: "First to 3", 5: "First to 5" },
  look: "Look",
  garden: "Garden",
  original: "Original",
};

export const OWN_BOARD = {
  offer: "Own board is Classic on a size that you type, with a list of food if you like.",
  drawing: "Here you type a size. To draw walls and food with a finger, use Create.",
  width: "Width",
  height: "Height",
  sides: "1 to 100",
  food: "Food list",
  foodHelp: "Row, then column, counted from 0. Leave it empty for random food.",
};

export const SEATS = {
  title: "Snakes",
  occupants: { person: "Person", easy: "Easy", normal: "Normal", hard: "Hard" },
  add: "Add a snake",
  remove: (name: string) => `Remove ${name}`,
  party: "The last snake left wins. Tap a snake to change who steers it.",
};
