import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { iconButton, ICONS } from "../components/parts.ts";
import type { Page } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { dailyPage } from "./daily.ts";
import { gamesPage } from "./games.ts";
import { installButton } from "./installing.ts";
import { ownBoardPage } from "./own_board.ts";
import { replaysPage, scoresPage } from "./results.ts";
import { settingsPage } from "./settings.ts";
import { sharePage } from "./share.ts";

const BACK = "M15 6l-6 6 6 6";

const PAGES: Record<Page, [title: string, render: (context: MenuContext) => unknown]> = {
  games: ["Snake", gamesPage],
  daily: ["Daily challenge", dailyPage],
  replays: ["Replays", replaysPage],
  scores: ["Scores", scoresPage],
  own: ["Your own board", ownBoardPage],
  settings: ["Settings", settingsPage],
  share: ["Share", sharePage],
};

/** Each page is a dialog of its own, so that focus and screen readers start at its top. */
export function menu(context: MenuContext): unknown {
  const { session } = context;
  const page = session.page!;
  const [title, render] = PAGES[page];
  const close = () => session.openPage();
  const nested = page !== "games" && page !== "share";
  const back = () => session.openPage("games");
  return keyed(
    page,
    html`
      <dialog class="sheet ${page}" aria-labelledby="title" @close=${nested ? back : close}>
        <div class="heading">
          ${nested ? iconButton("Back", BACK, back) : nothing}
          <h2 id="title">${title}</h2>
          ${page === "games" ? installButton(context) : nothing}
          ${iconButton("Close", ICONS.close, close)}
        </div>
        <div class="page">${context.news} ${render(context)}</div>
      </dialog>
    `,
  );
}
