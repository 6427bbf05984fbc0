export interface Skin {
  readonly body: string;
  readonly rim: string;
  readonly marks: string;
  /** Snakes differ by pattern too, for those who cannot tell the colours apart. */
  readonly pattern: "spots" | "stripes" | "none";
}

export interface Palette {
  readonly ground: readonly [string, string];
  readonly grass: string;
  readonly stone: readonly [top: string, side: string];
  readonly apple: string;
  readonly leaf: string;
  readonly route: string;
  readonly skins: readonly Skin[];
  readonly ghost: string;
  /** Chase's board, which stays light in every theme so that its black tail reads. */
  readonly paper: readonly [string, string];
}

export const LIGHT: Palette = {
  ground: ["#b5e06b", "#a9d95b"],
  grass: "#93c847",
  stone: ["#9a8f86", "#655b55"],
  apple: "#f0443a",
  leaf: "#2c8a3c",
  route: "#fff",
  skins: [
    { body: "#3f6df6", rim: "#2143b8", marks: "#8fb2ff", pattern: "spots" },
    { body: "#ff9a26", rim: "#a84a00", marks: "#a84a00", pattern: "stripes" },
  ],
  ghost: "#fff",
  paper: ["#fffdf6", "#f7f3e6"],
};

export const DARK: Palette = {
  ...LIGHT,
  ground: ["#1d4139", "#193a33"],
  grass: "#28564a",
  stone: ["#8b93a1", "#4f5765"],
  apple: "#ff5a4d",
  leaf: "#6fd06a",
  route: "#ffe27a",
  skins: [
    { body: "#5b8cff", rim: "#2f55cf", marks: "#b9d0ff", pattern: "spots" },
    LIGHT.skins[1],
  ],
  paper: ["#d9d8cf", "#d1d0c5"],
};

/** For forced colours: the user's own, through the system colour keywords. */
export const FORCED: Palette = {
  ground: ["Canvas", "Canvas"],
  grass: "Canvas",
  stone: ["GrayText", "CanvasText"],
  apple: "CanvasText",
  leaf: "CanvasText",
  route: "GrayText",
  skins: [
    { body: "LinkText", rim: "CanvasText", marks: "Canvas", pattern: "spots" },
    { body: "CanvasText", rim: "CanvasText", marks: "Canvas", pattern: "stripes" },
  ],
  ghost: "CanvasText",
  paper: ["#fff", "#fff"],
};
