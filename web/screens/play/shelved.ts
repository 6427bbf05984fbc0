import { html, nothing } from "lit";
import { levelOf } from "../../../core/blueprint/progress.ts";
import { Desk } from "../../data/desk.ts";
import { measureOf, meritOf, winOf } from "../../data/levels.ts";
import type { Run } from "../../data/types.ts";
import type { Round } from "../../play/round.ts";
import { COMMON } from "../../text/app.ts";
import { MARKS, meritWords, wonWords } from "../../text/marks.ts";
import { share } from "../actions.ts";
import type { App } from "../app.ts";
import type { Face } from "./face.ts";
import { levelFace } from "./level.ts";
import { levelCard, retryButton } from "./level_card.ts";
import { replayButton } from "./result_buttons.ts";
import type { Card } from "./result_card.ts";

/** A level that somebody drew. Its author is led to share it, and a friend to answer. */
export const shelvedFace: Face = levelFace(shelvedCard);

function shelvedCard(app: App, round: Round): Card {
  const { store, trail } = app;
  const { game, keeper } = round;
  const { id } = keeper.context.level!;
  const entry = store.shelf.get("level", id);
  if (!entry) return levelCard(app, round);

  const { mark } = entry;
  const show = (screen: "editor" | "levelShare") => {
    if (!Desk.open(store, id)) return trail.show("home");
    // A game that was resumed from Home has no page of its level behind it.
    if (!trail.screens.includes("editor")) trail.branch("create");
    trail.show("editor");
    trail.show(screen);
  };
  const back = html`<button @click=${() => show("editor")}>${
    mark ? COMMON.back : MARKS.edit
  }</button>`;
  const card = levelCard(app, round, back);
  if (game.status !== "won" || !winOf(entry)) return card;

  const merit = meritOf(game);
  const measure = measureOf(levelOf(game.setup)!);
  const isShort = !!mark && merit < mark.merit;
  return {
    title: isShort ? card.title : verdict(merit, mark),
    isCelebrated: !isShort,
    body: html`
      ${card.body}
      <p class="quiet">${wonWords(measure, merit)} ${mark
        ? `${MARKS.mark}: ${meritWords(measure, mark.merit)}.`
        : nothing}</p>
    `,
    primary: mark
      ? [MARKS.answer, () => share(app, game.record())]
      : [MARKS.share, () => show("levelShare")],
    others: html`
      ${retryButton(app)}
      ${replayButton(app, game)} ${back}
    `,
  };
}

function verdict(merit: number, mark?: Run): string {
  if (!mark) return MARKS.works;
  return merit > mark.merit ? MARKS.beaten : MARKS.matched;
}
