import type { App, Screen, ScreenName } from "../screens/app.ts";

const options = () => import("../screens/options/mod.ts");
const scores = () => import("../screens/scores/mod.ts");
export const loadReplays = () => import("../screens/replay/mod.ts");

/** Each screen loads when it is first shown. */
export const SCREENS: Record<ScreenName, () => Promise<Screen>> = {
  home: async () => (await import("../screens/home/mod.ts")).home,
  play: async () => (await import("../screens/play/mod.ts")).playScreen,
  classic: async () => (await options()).classicSheet,
  chase: async () => (await options()).chaseSheet,
  duel: async () => (await options()).duelSheet,
  daily: async () => (await options()).dailySheet,
  own: async () => (await options()).ownBoardSheet,
  unfinished: async () => (await scores()).unfinishedPage,
  scores: async () => (await scores()).scoresPage,
  replays: async () => (await scores()).replaysPage,
  replay: async () => (await loadReplays()).replayScreen,
  share: async () => (await loadReplays()).sharePage,
  link: async () => (await loadReplays()).linkPage,
  settings: async () => (await import("../screens/settings/mod.ts")).settingsPage,
  looks: async () => (await import("../screens/looks/mod.ts")).looksPage,
};

/** A reload, or Forward, can lead to a screen whose subject is gone. */
export function canShow({ trail: { screen }, session, replay, sharing }: App): boolean {
  const subjects: Partial<Record<ScreenName, unknown>> = {
    play: session.round,
    replay,
    share: sharing,
  };
  return screen in subjects ? !!subjects[screen] : screen in SCREENS;
}
