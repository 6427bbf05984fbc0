import { noteDeeds } from "../data/deeds.ts";
import type { Round } from "../play/round.ts";
import type { App } from "../screens/app.ts";

/** What else is noted of a game that has ended. Each runs once, before the result shows. */
export const AFTER_GAME: ((app: App, round: Round) => unknown)[] = [
  ({ store }, { game, keeper }) => noteDeeds(store, game, keeper.context),
];
