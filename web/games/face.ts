import type { Match } from "../play/match.ts";
import type { Session } from "../play/session.ts";

/** How one game looks. Its rules are in the engine, and the screen round it is shared. */
export interface Face {
  /** The scores and buttons round the board. */
  status(session: Session): unknown;
  /** What stands over the board until the game starts. */
  opening(match: Match): unknown;
  /** Why the game ended, and its scores, for the result card. */
  cause(match: Match): string;
  scores(session: Session): unknown;
  /** The result again, for a player who sits on the other side of the screen. */
  farSide?(session: Session, title: string): unknown;
}
