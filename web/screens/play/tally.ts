import { html, nothing } from "lit";
import type { Series } from "../../data/types.ts";
import { adoptStyle } from "../../platform/style.ts";
import { RESULT } from "../../text/result.ts";
import style from "./tally.css" with { type: "text" };

adoptStyle(style);

/** A player's rounds, as lamps that light toward the match. A match with no end shows a number. */
export function tally(series: Series | undefined, player: number): unknown {
  if (!series) return nothing;
  const { wins: { [player]: won }, target } = series;
  const lamps = Array.from(
    { length: target ?? 0 },
    (_, n) => html`<i class=${n < won ? "lit" : ""}></i>`,
  );
  return html`<span class="tally" role="img" aria-label=${RESULT.rounds(won, target)}>${
    target ? lamps : won
  }</span>`;
}
