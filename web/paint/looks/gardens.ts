import type { Garden, Outfit } from "../look.ts";
import { dot, type Picture } from "../picture.ts";
import { grass, MEADOW } from "./first.ts";
import { LCD, onLcd } from "./lcd.ts";

interface Entry {
  readonly light: Garden;
  readonly dark: Garden;
  /** For a garden that changes how everything in it looks. */
  alter?(outfit: Outfit, food: string, dark: boolean): Outfit;
}

const shore = (ripple: string, shell: string): Picture[] => [
  { parts: [[ripple, "M-20-4q7-7 13 0t14 0 13 0M-12 9q6-6 12 0t12 0", 4]] },
  { parts: [[ripple, dot(-9, 4, 4) + dot(6, -6, 3) + dot(9, 9, 2.5)]] },
  { parts: [[shell, "M0 0V-13M0 0l12-4M0 0l8 11M0 0l-8 11M0 0l-12-4", 6]] },
];

const frost = (flake: string): Picture[] => [
  { parts: [[flake, "M0-15V15M-13-8L13 8M-13 8L13-8", 4]] },
  { parts: [[flake, dot(-9, 6, 4) + dot(9, -7, 3)]] },
  { parts: [[flake, "M-18 6Q-6-8 6 6M6 0q6-5 12 4", 4]] },
];

const petals = (petal: string, heart: string): Picture[] => [
  { parts: [[petal, "M-12 8Q-12-10 8-10Q8 8-12 8"]] },
  { parts: [[petal, "M-14-8Q2-10 2 4Q-14 6-14-8M7 14Q5 2 17 1Q19 12 7 14"]] },
  grass(heart, petal)[2],
];

const water = (ripple: string, pad: string): Picture[] => [
  { parts: [[ripple, "M-18-3q9 8 18 0q9 8 18 0", 4]] },
  { parts: [[ripple, dot(-6, 5, 7) + dot(10, -10, 3.5), 3]] },
  { parts: [[pad, "M0 0L19-8A21 21 0 1 0 20 6z"]] },
];

export const GARDENS: Record<string, Entry> = {
  meadow: MEADOW,
  beach: {
    light: {
      ground: ["#fbe7b2", "#f6dea0"],
      plants: shore("#e8c880", "#f5c29a"),
      stone: ["#c99562", "#7d5230"],
      ink: "#7d5230",
      mist: "#fff8e3",
      frame: "#1f95ad",
    },
    dark: {
      ground: ["#3a3340", "#342d3a"],
      plants: shore("#4d4452", "#604a58"),
      stone: ["#b08d70", "#6e5442"],
      ink: "#f0dcb4",
      mist: "#585064",
      frame: "#27708c",
    },
  },
  lcd: { light: LCD, dark: LCD, alter: onLcd },
  snow: {
    light: {
      ground: ["#f2f8ff", "#e5f0fc"],
      plants: frost("#c6dcf3"),
      stone: ["#8cc6ee", "#3f78b0"],
      ink: "#3f6494",
      mist: "#fff",
      frame: "#5f93c9",
    },
    dark: {
      ground: ["#1f2f4d", "#1b2944"],
      plants: frost("#34496f"),
      stone: ["#8db8e0", "#486d9e"],
      ink: "#cfe2ff",
      mist: "#3a4f78",
      frame: "#4a6ca3",
    },
  },
  blossom: {
    light: {
      ground: ["#ffe6ec", "#fddae4"],
      plants: petals("#f8bbcf", "#fff5f8"),
      stone: ["#b98474", "#70443c"],
      ink: "#93405f",
      mist: "#fff7fa",
      frame: "#c75d86",
    },
    dark: {
      ground: ["#3a2140", "#331c39"],
      plants: petals("#59305a", "#7a4572"),
      stone: ["#b57f95", "#70435c"],
      ink: "#ffd0e4",
      mist: "#5b3b62",
      frame: "#8c4a80",
    },
  },
  pond: {
    light: {
      ground: ["#b0e9ee", "#a2e2ea"],
      plants: water("#d9f8fa", "#86d3bb"),
      stone: ["#97a3a8", "#505d66"],
      ink: "#1a6273",
      mist: "#e4fbfc",
      frame: "#2a8a78",
    },
    dark: {
      ground: ["#10364a", "#0d2f42"],
      plants: water("#1d4f66", "#16524f"),
      stone: ["#8497a3", "#485a68"],
      ink: "#b0e6f0",
      mist: "#2a566b",
      frame: "#1f6f78",
    },
  },
};
