import { html, nothing, type TemplateResult } from "lit";
import { type Medal, MEDALS, type Targets } from "../../core/game/daily_medals.ts";
import { adoptStyle } from "../platform/style.ts";
import { DAILY, MEDAL_NAMES } from "../text/daily.ts";
import style from "./medal.css" with { type: "text" };
import { figure, unseen } from "./parts.ts";

adoptStyle(style);

/** A medal with a number on it. One that is still to be won is only a ring. */
export function medal(metal: Medal, number: number | string, isWon: boolean): TemplateResult {
  return html`<span class="medal ${metal} ${isWon ? "won" : ""}">${figure(number)}</span>`;
}

/** A board's three medals, as far as `score` has won them. `fresh` has been won just now. */
export function medalRow(score: number, targets?: Targets, fresh?: Medal): TemplateResult {
  const place = (metal: Medal, index: number) => {
    const isWon = !!targets && score >= targets[index];
    return html`
      <p class=${metal === fresh ? "just-won" : ""}>
        ${medal(metal, targets?.[index] ?? "…", isWon)}
        <small>${MEDAL_NAMES[metal]} ${isWon ? unseen(DAILY.won) : nothing}</small>
      </p>
    `;
  };
  return html`<div class="medals">${MEDALS.map(place)}</div>`;
}
