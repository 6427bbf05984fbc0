/** Modules that are wanted at about the same time, and so travel in one file. */
export interface LazyPart {
  name: string;
  /** Those that `import()` asks for, as paths from the project's folder. */
  modules: string[];
  /** It is no use without a network, so it is not stored. */
  onlineOnly?: boolean;
}

/**
 * What follows the first screens. Many small files compress badly, hence so few. Code that several
 * rows need goes with the earliest, so the rows run from what every visit wants to what few do.
 */
export const LAZY_PARTS: LazyPart[] = [
  // A later visit waits for these before its first screen: Home, or a game that was left.
  { name: "reader", modules: ["web/data/reader.ts"] },
  { name: "resuming", modules: ["web/play/makings.ts", "web/screens/play/panels.ts"] },
  {
    name: "comforts",
    modules: [
      "web/app/comforts.ts",
      "web/input/focus.ts",
      "web/input/gamepad.ts",
      "web/paint/art/extras.ts",
      "web/paint/looks/catalog.ts",
      "web/paint/snake/sample.ts",
      "web/screens/home/pictures.ts",
      "web/sound/speaker.ts",
      "web/ui/persistence.ts",
    ],
  },
  {
    name: "games",
    modules: [
      "web/paint/art/chase.ts",
      "web/play/bots/mod.ts",
      "web/play/sequels.ts",
      "web/screens/play/chase.ts",
      "web/screens/play/dock.ts",
      "web/screens/play/duel.ts",
      "web/screens/play/variants.ts",
    ],
  },
  { name: "twists", modules: ["core/game/create.ts", "web/paint/art/twists.ts"] },
  {
    name: "journey",
    modules: [
      "web/screens/journey/mod.ts",
      "web/screens/journeying.ts",
      "web/screens/play/journey.ts",
      "web/screens/play/shelved.ts",
    ],
  },
  {
    name: "pages",
    modules: [
      "web/play/daily_plan.ts",
      "web/play/own_plan.ts",
      "web/screens/daily/link.ts",
      "web/screens/looks/mod.ts",
      "web/screens/pages.ts",
      "web/screens/play/daily.ts",
    ],
  },
  { name: "editor", modules: ["web/screens/editor/mod.ts"] },
  { name: "room", modules: ["web/screens/room/mod.ts"], onlineOnly: true },
];
