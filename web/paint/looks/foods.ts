import { dot, type Picture } from "../picture.ts";
import { APPLE } from "./first.ts";

/** A food keeps inside its cell, rim and all. Its first colour is that of its crumbs. */
export const FOODS: Record<string, Picture> = {
  apple: APPLE,
  strawberry: {
    rim: ["#74102a", 4],
    parts: [
      ["#f7345a", "M0-26C44-36 42 12 8 39Q0 44-8 39C-42 12-44-36 0-26"],
      ["#4fbf45", "M0-30L-24-35-16-24-25-14-7-18 0-8 7-18 25-14 16-24 24-35z"],
      ["#4fbf45", "M0-28l3-11", 6],
      ["#ffe9a8", "M-19-2v3M19-2v3M0 3v3M-10 16v3M10 16v3M0 28v2", 4.5],
    ],
  },
  cherries: {
    rim: ["#54091f", 4],
    parts: [
      ["#e81e4b", dot(-21, 16, 20) + dot(22, 21, 20)],
      ["#69b83c", "M-19-2Q-12-26 8-38Q20-20 21 2", 4],
      ["#69c944", "M8-38Q-10-46-26-32Q-6-26 8-38"],
      ["#ffd6de", "M-32 14q0-7 6-9M11 19q0-7 6-9", 5],
    ],
  },
  melon: {
    rim: ["#17491f", 4],
    parts: [
      ["#ff4d63", "M0-40L33 18Q0 38-33 18z"],
      ["#2fa344", "M-35 23Q0 46 35 23", 12],
      ["#f1ffd6", "M-33 17Q0 37 33 17", 6],
      ["#3a1015", "M0-14v4M-10 4l-1 4M10 4l1 4", 6],
    ],
  },
  doughnut: {
    rim: ["#5e2c12", 4],
    parts: [
      ["#eeb066", "M0-26a27 27 0 1 0 .1 0", 28],
      ["#ff6fb0", "M0-28a26 25 0 1 0 .1 0", 22],
      ["#fff", "M-24-17l5-5M22 9l-3 7M8-29l7 2", 4.5],
      ["#ffee70", "M-27 4l2 6M24-14l3 6M-5 22h7", 4.5],
    ],
  },
  sushi: {
    rim: ["#33262a", 4],
    parts: [
      ["#ff8552", "M-42 6C-46-34 46-34 42 6Q0-2-42 6"],
      ["#fffaf0", "M-35 5Q0-2 35 5Q44 31 22 31H-22Q-44 31-35 5"],
      ["#ffd9c2", "M-29-2l7-13M20-3l7-10", 4],
      ["#23402f", "M-9-25H9V31H-9z"],
    ],
  },
};
