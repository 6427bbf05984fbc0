// What is said of rooms when none can be had. The rest, in room.ts, is not stored for offline.

export const APART = {
  unreachable: "Rooms need a network and a room server, and none can be reached from here.",
  outdated: "A new version of Snake is out. Update to play in a room.",
  oneDevice: "Play on this device",
  retry: "Try again",
};
