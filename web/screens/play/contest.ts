// Who is who in a Duel, as plain data, so that it serves a room as it does one device.
import { html, type TemplateResult } from "lit";
import type { Engine } from "../../../core/game/engine.ts";
import type { Series } from "../../data/types.ts";
import type { Look, Skin } from "../../paint/look.ts";
import { whoIs } from "../../play/outcome.ts";
import type { Round } from "../../play/round.ts";
import type { Who } from "../../text/result.ts";
import "../../ui/swatch.ts";
import type { App } from "../app.ts";

export interface Entrant {
  kind: "you" | "person" | "rival";
  /** Without one it goes by its number. The reader is always "You". */
  name?: string;
  skin: Skin;
  /** Which gamepad would be theirs, where several people share a device. */
  padSeat?: number;
}

export interface Contest {
  game: Engine;
  look: Look;
  /** By player. */
  entrants: Entrant[];
  series?: Series;
}

/** Each kind as a record's credits would have it. Any rival's level would do. */
const CREDITS = { you: "person", person: "someone", rival: "normal" };

export function contestOn({ look }: App, { game, keeper: { series }, match }: Round): Contest {
  const { people, controllers } = match;
  const person = people.length > 1 ? "person" : "you";
  const entrants = controllers.map((_, player): Entrant => ({
    kind: people.includes(player) ? person : "rival",
    skin: look.skins[player],
    padSeat: people.length > 1 ? people.indexOf(player) : undefined,
  }));
  return { game, look, entrants, series };
}

export function creditsOf({ entrants }: Contest) {
  return {
    seats: entrants.map(({ kind }) => CREDITS[kind]),
    names: entrants.map(({ name }) => name),
  };
}

export function whoOf(contest: Contest, player: number): Who {
  const { seats, names } = creditsOf(contest);
  return whoIs(player, seats, names);
}

export function swatch({ look, entrants }: Contest, player: number): TemplateResult {
  return html`<snake-swatch .look=${look} .skin=${entrants[player].skin}></snake-swatch>`;
}
