// The screens that the app must suit, and what is asked of the board on them.

export interface Screen {
  width: number;
  height: number;
  /** The browser's font size. */
  font?: number;
  /** The notch and the home bar: top, right, bottom, left. */
  insets?: number[];
  /** The board must fill a phone. */
  isPhone?: boolean;
  /** Zoomed, or with big text. Everything must still be within reach, if need be by scrolling. */
  isTight?: boolean;
}

export const UPRIGHT: Screen[] = [
  { width: 390, height: 844, insets: [47, 0, 34, 0], isPhone: true },
  { width: 768, height: 1024 },
  { width: 280, height: 653, isPhone: true },
  { width: 195, height: 422, isTight: true },
  { width: 360, height: 640, font: 32, isTight: true },
  { width: 320, height: 568, isPhone: true },
];

export const SIDEWAYS: Screen[] = [
  { width: 844, height: 390, insets: [0, 47, 21, 47], isPhone: true },
  { width: 1920, height: 1080 },
  { width: 740, height: 360, font: 24, isTight: true },
  { width: 422, height: 195, isTight: true },
  { width: 568, height: 270, isPhone: true },
  { width: 568, height: 320, isPhone: true },
];

export function nameOf({ width, height, font }: Screen): string {
  return `${width}×${height}${font ? ` with a font of ${font}` : ""}`;
}

/** What is wrong with the place of a game's board. `before` is where it stood before play began. */
export function boardFaults(board, screen: Screen, { before, hasPad, mayGiveWay } = {}): string[] {
  const [across, down] = [board.width / screen.width, board.height / screen.height];
  const isSquare = Math.abs(board.width - board.height) < 1;
  const middle = (board.y + board.height / 2) / screen.height;
  const isUprightPhone = screen.isPhone && screen.height > screen.width;
  const percent = (share) => `${Math.floor(share * 100)}%`;
  return [
    screen.isPhone && !mayGiveWay && across < 0.94 && down < 0.7 &&
    `the board takes only ${percent(across)} across and ${percent(down)} down`,
    Math.max(across, down) < 0.3 && "the board is too small to play on",
    // With a pad, that is what the thumb needs to reach.
    isUprightPhone && isSquare && !hasPad && !mayGiveWay && middle < 0.5 &&
    "the board is out of the thumb's reach",
    before && Object.keys(board).some((key) => Math.abs(board[key] - before[key]) > 0.5) &&
    "the board has moved since play began",
  ].filter(Boolean);
}
