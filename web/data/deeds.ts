// The feats that only the end of a game can show.
import type { Engine } from "../../core/game/engine.ts";
import { type FeatId, reachFeat } from "./feats.ts";
import { isWin, seatsOf } from "./scoring.ts";
import type { Store } from "./store.ts";
import type { GameContext } from "./types.ts";

/** Grants the feats that a finished game proves. */
export function noteDeeds(store: Store, game: Engine, context: GameContext): void {
  const { mode, speed, players, layout } = game.setup;
  const { assisted } = context;
  // Only a room's players have names, and its context does not say which of them was this one.
  if (assisted || layout || game.credits?.names || game.status === "playing") return;
  const won = isWin(game, context);
  const seats = seatsOf(context, players);
  const deeds: Partial<Record<FeatId, boolean>> = {
    escape: won && mode === "chase",
    getaway: won && mode === "chase" && speed === "fast",
    rival: won && players > 1,
    nemesis: won && seats.includes("hard"),
    friend: seats.filter((seat) => seat === "person").length > 1,
  };
  for (const [id, isDone] of Object.entries(deeds)) if (isDone) reachFeat(store, id as FeatId);
}
