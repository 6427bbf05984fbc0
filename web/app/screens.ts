import type { App, Screen, ScreenName } from "../screens/app.ts";

export const loadPages = () => import("../screens/pages.ts");
const loadEditor = () => import("../screens/editor/mod.ts");

/** Each screen loads when it is first shown. */
export const SCREENS: Record<ScreenName, () => Promise<Screen>> = {
  home: async () => (await import("../screens/home/mod.ts")).home,
  play: async () => (await import("../screens/play/mod.ts")).playScreen,
  classic: async () => (await loadPages()).classicSheet,
  chase: async () => (await loadPages()).chaseSheet,
  duel: async () => (await loadPages()).duelSheet,
  together: async () => (await loadPages()).togetherScreen,
  daily: async () => (await loadPages()).dailySheet,
  dailyShare: async () => (await loadPages()).dailySharePage,
  own: async () => (await loadPages()).ownBoardSheet,
  unfinished: async () => (await loadPages()).unfinishedPage,
  scores: async () => (await loadPages()).scoresPage,
  replays: async () => (await loadPages()).replaysPage,
  replay: async () => (await loadPages()).replayScreen,
  share: async () => (await loadPages()).sharePage,
  link: async () => (await loadPages()).linkPage,
  create: async () => (await loadEditor()).create,
  editor: async () => (await loadEditor()).editor,
  things: async () => (await loadEditor()).things,
  rules: async () => (await loadEditor()).rules,
  levelText: async () => (await loadEditor()).levelText,
  levelShare: async () => (await loadEditor()).levelShare,
  settings: async () => (await loadPages()).settingsPage,
  journey: async () => (await import("../screens/journey/mod.ts")).journeyPage,
  feats: async () => (await import("../screens/looks/mod.ts")).featsPage,
  looks: async () => (await import("../screens/looks/mod.ts")).looksPage,
};

/** A reload, or Forward, can lead to a screen whose subject is gone. */
export function canShow(
  { trail: { screen }, session, replay, sharing, sharedDaily }: App,
): boolean {
  const subjects: Partial<Record<ScreenName, unknown>> = {
    play: session.round,
    replay,
    share: sharing,
    dailyShare: sharedDaily,
  };
  return screen in subjects ? !!subjects[screen] : screen in SCREENS;
}
