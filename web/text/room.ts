import { listOf } from "./formats.ts";
import { SPEED_NAMES } from "./names.ts";

export const INVITATION = {
  code: "Room code",
  how: "Friends scan this, or type the code under Together.",
  qr: "QR code of the room’s link",
  link: { label: "Link to this room", copy: "Copy link", send: "Share" },
  localOnly:
    "Only this computer can open that link. To let phones in, stop the server and start it with",
  flag: "--lan",
};

export const JOINING = {
  label: "Got a friend’s code?",
  join: "Join",
  bad: "That is not a room code, which has six letters. Check it, and try again.",
  stray: (character: string) => `No room code has “${character}” in it. Look at that one again.`,
  back: (code: string) => `Back to room ${code}`,
};

export const LOBBY = {
  connecting: "Finding the room…",
  reconnecting: "Reconnecting…",
  players: "Players",
  you: "You",
  picks: "Picks the game",
  away: "Away",
  ready: "Ready",
  areReady: (names: string[]) => `${listOf(names)} ${names.length > 1 ? "are" : "is"} ready.`,
  haveLeft: (names: string[]) => `${listOf(names)} ${names.length > 1 ? "have" : "has"} left.`,
  free: "Free seat",
  rival: "Rival",
  addRival: "Add a rival",
  changeRival: "Change its level",
  removeRival: (seat: number) => `Remove the rival in seat ${seat}`,
  bench: (names: string[]) => `Sitting this match out: ${listOf(names)}.`,
  name: "Your name",
  nameless: "Guest",
  snake: "Your snake",
  game: "The game",
  rules: (speed: keyof typeof SPEED_NAMES, rounds: number) =>
    `${SPEED_NAMES[speed]} speed · ${rounds > 1 ? `First to ${rounds} rounds` : "One round"}`,
  noTwists: "None",
  start: "Start",
  alone: "Nobody else is here yet, so Start brings in a rival.",
  waitingFor: (name: string) => `Waiting for ${name} to start`,
};

export const TABLE = {
  leave: "Leave",
  leaveNow: "Leave now",
  tapAgain: "Tap again to leave",
  noPause: "No pause here. A rival would take over.",
  goesOn: "No pause here. They would play on.",
  reconnecting: "Reconnecting… A rival steers for you.",
  watching: "You are watching, and can play in the next match.",
  away: (names: string[]) =>
    names.length > 1
      ? `${listOf(names)} are away. Rivals steer.`
      : `${names[0]} is away. A rival steers.`,
  standIn: (name: string) => `${name}’s stand-in`,
  called: {
    deserted: "All the players had gone, so it went by points.",
    rivals: "Only rivals were left, so it went by points.",
    time: "Time ran out, so it went by points.",
  },
  next: "Next round in a moment…",
  joinIn: "Join in",
  lobby: "Lobby",
};

/** Why the room has ended for this player. */
export const REFUSALS = {
  "unknown": "There is no room with that code. It may have closed, or the code may be mistyped.",
  "idle": "This room has closed, because nothing happened in it for a long time.",
  "full": "This room is full. Try again when somebody has left.",
  "busy": "The room server is at its limit. Try again in a minute.",
  "guessing": "Too many wrong codes have come from this network. Wait a minute, and try again.",
  "flooding": "This device sent too much too quickly, so the room let it go.",
  "malformed": "The room server did not understand this device.",
  "replaced": "Your seat has moved to another tab.",
  "server-outdated": "The room server is older than this app. Whoever runs it has to update it.",
};

export const LOST = "The room has not answered for half a minute. Its server may have stopped.";

export const REMEDIES = { fresh: "Make a new room", rejoin: "Join again", here: "Play here" };

/** Why something that was asked for did not happen, in a room that goes on. */
export const DECLINED = {
  options: "The room cannot play with those options.",
  busy: "The room server cannot take on more just now. Try with fewer rivals, or in a minute.",
  players: "A match needs two snakes. Invite a friend, or add a rival.",
};

/** For guests who have not chosen one. They are short, to fit the tag beside a head. */
export const GIVEN_NAMES = (
  "Bean Berry Boa Chili Coco Cobra Fig Fizz Gecko Jelly Kiwi Lime Mango Mint Mochi Newt " +
  "Nori Olive Pasta Peach Pip Plum Ramen Soba Taco Tofu Twig Udon Wisp Yuzu Zest Ziggy"
).split(" ");
