import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { iconButton, ICONS } from "../components/parts.ts";
import type { Page } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { dailyPage } from "./daily.ts";
import { gamesPage } from "./games.ts";
import { installButton, offlineState } from "./installing.ts";
import { ownBoardPage } from "./own_board.ts";
import { replaysPage, scoresPage } from "./results.ts";
import { returnTo } from "./return.ts";
import { settingsPage } from "./settings.ts";
import { sharePage } from "./share.ts";

const BACK = "M15 6l-6 6 6 6";

const PAGES: Record<Page, [title: string, render: (context: MenuContext) => unknown]> = {
  games: ["Snake", gamesPage],
  daily: ["Daily challenge", dailyPage],
  replays: ["Replays", replaysPage],
  scores: ["Scores", scoresPage],
  own: ["Own board", ownBoardPage],
  settings: ["Settings", settingsPage],
  share: ["Share", sharePage],
};

/** A drag that selects text and ends outside the menu also makes a click there. */
let downOutside = false;

/** Each page is a dialog of its own, so that focus and screen readers start at its top. */
export function menu(context: MenuContext): unknown {
  const { session } = context;
  const page = session.page!;
  const [title, render] = PAGES[page];
  const close = () => session.openPage();
  const nested = page !== "games" && page !== "share";
  const back = () => {
    returnTo(page);
    session.openPage("games");
  };
  return keyed(
    page,
    html`
      <dialog
        class="sheet ${page}"
        aria-labelledby="title"
        @close=${nested ? back : close}
        @focusin=${() => returnTo()}
        @pointerdown=${(event: Event) => downOutside = isOnBackdrop(event)}
        @click=${(event: Event) => downOutside && isOnBackdrop(event) && close()}
      >
        <div class="heading">
          ${nested ? iconButton("Back", BACK, back) : nothing}
          <div>
            <h2 id="title">${title}</h2>
            ${page === "games" ? offlineState(context) : nothing}
          </div>
          ${page === "games" ? installButton(context) : nothing}
          ${iconButton("Close", ICONS.close, close)}
        </div>
        <div class="notices">${context.news}</div>
        <div class="page">${render(context)}</div>
      </dialog>
    `,
  );
}

function isOnBackdrop({ target, currentTarget }: Event): boolean {
  return target === currentTarget;
}
