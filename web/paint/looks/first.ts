import type { Garden, Skin } from "../look.ts";
import { dot, type Picture } from "../picture.ts";

// The default look, which is the only one in the first download.

export const FIRST_SKINS: readonly Skin[] = [
  { body: "#4a80ff", rim: "#1b3596", marks: "#b9d4ff", pattern: dot(0, 3, 3.6) + dot(1, -5, 1.8) },
  { body: "#ff9a26", rim: "#7a3300", marks: "#7a3300", pattern: "M-3 10L0-7 3 10z" },
  { body: "#d866ee", rim: "#62177e", marks: "#ffe9ff", pattern: "M-6 0L0-6 6 0 0 6z" },
  { body: "#f6f3ea", rim: "#3d4657", marks: "#3d4657", pattern: "M-4-8h3l5 8-5 8h-3l5-8z" },
];

export const APPLE: Picture = {
  rim: ["#7c1418", 4],
  parts: [
    ["#f5402f", "M0-21C20-35 39-20 37 3S19 43 0 36C-19 43-35 26-37 3S-20-35 0-21"],
    ["#d22529", "M36-6C40 22 19 43 0 36C-13 41-24 34-30 24C0 36 30 24 36-6"],
    ["#7c1418", "M0-19Q0-31-6-39", 4],
    ["#62c944", "M3-29Q8-45 27-41Q22-25 3-29"],
    ["#ffd9cf", "M-26 0Q-26-12-16-15", 7],
  ],
};

export function grass(blade: string, petal: string): Picture[] {
  const tuft: Picture = { parts: [[blade, "M-7 9l-7-12M0 9V-9M7 9l7-12", 5]] };
  const petals = dot(-6, 0, 5) + dot(6, 0, 5) + dot(0, -6, 5) + dot(0, 6, 5);
  return [tuft, tuft, { parts: [[petal, petals], [blade, dot(0, 0, 3.5)]] }];
}

export const MEADOW: Record<"light" | "dark", Garden> = {
  light: {
    ground: ["#b7e26e", "#abdb5f"],
    plants: grass("#92c847", "#e9f8c8"),
    stone: ["#4f9e45", "#24602f"],
    ink: "#2f6524",
    mist: "#e3f5c3",
    frame: "#3f7d34",
  },
  dark: {
    ground: ["#1b3d36", "#173630"],
    plants: grass("#27564a", "#35685a"),
    stone: ["#58a273", "#2c6549"],
    ink: "#b9e8c9",
    mist: "#35605a",
    frame: "#3a7566",
  },
};
