import type { Skin } from "../look.ts";
import { dot } from "../picture.ts";
import { FIRST_SKINS } from "./first.ts";

interface Entry extends Skin {
  /** Two snakes of one hue are too alike to play in one game. */
  readonly hue: "blue" | "gold" | "pink" | "white" | "green" | "red" | "black";
}

const [bluebell, tiger, orchid, pearl] = FIRST_SKINS;

export const SNAKES: Record<string, Entry> = {
  bluebell: { hue: "blue", ...bluebell },
  tiger: { hue: "gold", ...tiger },
  orchid: { hue: "pink", ...orchid },
  pearl: { hue: "white", ...pearl },
  lagoon: {
    hue: "green",
    body: "#19c7b0",
    rim: "#075450",
    marks: "#d4fff4",
    pattern: "M-5 0Q0 11 5 0H2Q0 5-2 0z",
  },
  ladybird: {
    hue: "red",
    body: "#f7493f",
    rim: "#5c0d14",
    marks: "#33080d",
    pattern: dot(0, 4.6, 3.4) + dot(0, -4.6, 3.4),
  },
  bumblebee: {
    hue: "gold",
    body: "#ffd52e",
    rim: "#3a2a08",
    marks: "#3a2a08",
    pattern: "M-3-10h6v20h-6z",
    hat: {
      rim: ["#3a2a08", 4],
      parts: [["#e8f8ff", "M-30-8Q-38-56-60-44T-30-8M-30 8Q-38 56-60 44T-30 8"]],
    },
  },
  sweetheart: {
    hue: "pink",
    body: "#ffa3c7",
    rim: "#8f1c52",
    marks: "#e02868",
    pattern: "M-5 0C3-13 10-2 2.5 0C10 2 3 13-5 0",
    hat: {
      rim: ["#8f1c52", 4],
      parts: [["#f5386f", "M-44 0l-15-26q15-8 26 0zl-15 26q15 8 26 0z"], ["#fff", dot(-44, 0, 6)]],
    },
  },
  midnight: {
    hue: "black",
    body: "#262a5e",
    rim: "#8f9bf5",
    marks: "#ffe680",
    pattern: "M0-3L1.4 1.6 5 3 1.4 4.4 0 8-1.4 4.4-5 3-1.4 1.6z" + dot(1, -6, 1.2),
  },
  dragon: {
    hue: "green",
    body: "#35b54f",
    rim: "#0f4520",
    marks: "#ffdf5e",
    pattern: "M-6 0L4-5Q7 0 4 5z",
    hat: {
      rim: ["#0f4520", 4],
      parts: [["#fff0c9", "M-22-34Q-46-52-68-42Q-44-34-34-16zM-22 34Q-46 52-68 42Q-44 34-34 16z"]],
    },
  },
  rainbow: {
    hue: "white",
    body: "#fff6fb",
    rim: "#47306b",
    marks: "#fff",
    pattern: dot(0, 0, 2.4),
    bands: ["#ff5d6c", "#ff9d3c", "#ffd93c", "#5fd66b", "#3cc3f5", "#7583ff", "#c473f5"],
  },
  monarch: {
    hue: "pink",
    body: "#9566ff",
    rim: "#32127a",
    marks: "#ffd23c",
    pattern: "M-5-1.5h3.5V-6h3v4.5H5v3H1.5V6h-3V1.5H-5z",
    hat: {
      rim: ["#6b3d00", 4],
      parts: [["#ffd23c", "M-28-20L-66-30-52-11-72 0-52 11-66 30-28 20z"]],
    },
  },
};
