import type { Look } from "../../paint/look.ts";
import type { Round } from "../../play/round.ts";
import type { App } from "../app.ts";

/** What one game puts round its board. Its rules are in the engine, and the rest is shared. */
export interface Face {
  /** Classes for the whole screen. */
  classes?(app: App, round: Round): string;
  /** What the board is painted in, if not the player's own look. */
  look?(app: App, round: Round): Look;
  /** Custom properties for the whole screen. */
  style?(app: App, round: Round): string;
  /** The scores and buttons, and whatever else stands beside the board. */
  surround(app: App, round: Round): unknown;
  /** What stands on the board until the game starts. It must keep clear of everything there. */
  labels?(app: App, round: Round): unknown;
  /** A line to read before the game starts. */
  caption?(round: Round): unknown;
  /** How to start, where the usual words would not do. */
  startHint?(round: Round): string | undefined;
  /** Words under the board while the game runs, and a button beside them. */
  commentary?(app: App, round: Round): unknown;
  offer?(round: Round): unknown;
  /** Its own result, made with `resultCard`. */
  result?(app: App, round: Round): unknown;
  /** Goes on from the result, if that is something other than the same game again. */
  again?(app: App, round: Round): unknown;
}
