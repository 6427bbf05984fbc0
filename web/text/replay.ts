export const REPLAY = {
  title: "Replay",
  answer: "An answer to your level",
  solution: "A solution",
  close: "Close",
  score: "Score",
  final: (scores: string) => `final ${scores}`,
  unfinished: "The game was not finished.",
  position: "Position",
  positionOf: (time: string, length: string) => `${time} of ${length}`,
  stepBack: "Step back",
  stepForward: "Step forward",
  play: "Play",
  pause: "Pause",
  rate: (rate: number) => `Speed ${rate}×`,
  race: "Race this",
  share: "Share",
  tooLong: "This game is too long to race.",
};

export const SHARE = {
  title: "Share",
  link: { label: "Link to the replay", copy: "Copy link", send: "Send link" },
  outcome: (scores: string, length: string) => `Score ${scores} in ${length}`,
  qr: "QR code of the link",
  noQr: "This link is too long for a QR code.",
  inside: "Everything is inside the link, and nothing is uploaded.",
  local: "This copy of Snake is local, so its links open only on this device.",
};
