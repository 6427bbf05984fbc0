import { html, type TemplateResult } from "lit";
import type { Settings } from "../../data/types.ts";
import { MAX_TEXT_LENGTH, type OwnBoardError, spreadExample } from "../../input/forms/food_list.ts";
import { ownPlan } from "../../play/own_plan.ts";
import { GAME_NAMES } from "../../text/app.ts";
import { SPEED_NAMES } from "../../text/names.ts";
import { OPTIONS, OWN_BOARD } from "../../text/options.ts";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import { choice } from "../../ui/fields.ts";
import { play } from "../actions.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { playFoot } from "./play_foot.ts";

type Typed = Settings["ownBoard"];

const FIELDS = ["width", "height", "food"] as const;

export function ownBoardSheet(app: App): TemplateResult {
  const body = html`
    <snake-own-board .app=${app}></snake-own-board>
    ${choice(
      OPTIONS.speed,
      SPEED_NAMES,
      app.settings.ownSpeed,
      (ownSpeed) => choose(app, { ownSpeed }),
    )}
    <small>${OWN_BOARD.drawing}</small>
    <button @click=${() => app.trail.branch("create")}>${GAME_NAMES.create}</button>
  `;
  const submit = () => document.querySelector("form")!.requestSubmit();
  return page(app, GAME_NAMES.own, body, playFoot(submit));
}

/** Changes the own board's options, for its next game too. */
function choose(app: App, change: Partial<Settings>): void {
  app.choose(change);
  try {
    const plan = ownPlan(app.settings.ownBoard, app.settings.ownSpeed);
    app.session.goOn((sequels) => sequels.followOwnBoard(plan));
  } catch {
    // The form is half typed. Play will say what is wrong with it.
  }
}

/** Classic on a typed size, with an optional list of food. What is typed is stored as it is. */
class SnakeOwnBoard extends PlainElement {
  static override properties = { app: OBJECT, problem: STATE };
  declare app: App;
  declare private problem?: OwnBoardError;

  protected override render(): TemplateResult {
    const { problem, app: { settings: { ownBoard } } } = this;
    const side = (label: string, name: keyof Typed) =>
      html`
        <label>
          ${label}
          <input
            name=${name}
            inputmode="numeric"
            autocomplete="off"
            placeholder=${OWN_BOARD.sides}
            aria-describedby="problem"
            aria-invalid=${problem?.field === name}
            value=${ownBoard[name]}
          >
        </label>
      `;
    return html`
      <form @submit=${this.play} @input=${this.edit}>
        <div class="sides">${side(OWN_BOARD.width, "width")} ${side(
          OWN_BOARD.height,
          "height",
        )}</div>
        <label>
          ${OWN_BOARD.food} <small>${OWN_BOARD.foodHelp}</small>
          <textarea
            name="food"
            rows="3"
            autocapitalize="off"
            spellcheck="false"
            placeholder="[[1,2],[0,1]]"
            aria-describedby="problem"
            aria-invalid=${problem?.field === "food"}
            .defaultValue=${ownBoard.food}
          ></textarea>
        </label>
        <p id="problem" class="error" role="alert">${problem?.message}</p>
        <!-- Enter submits a form only if it has a button. -->
        <button hidden></button>
      </form>
    `;
  }

  private field(name: keyof Typed): HTMLInputElement {
    return this.querySelector(`[name=${name}]`)!;
  }

  private edit({ inputType, data }: InputEvent): void {
    this.problem = undefined;
    // An example that is typed key by key is not whole until Play.
    if (inputType?.startsWith("insert") && data?.length !== 1) this.spread();
    this.keep();
  }

  private typed(): Typed {
    const [width, height, food] = FIELDS.map((name) => this.field(name).value);
    return { width, height, food };
  }

  private spread(): void {
    const spread = spreadExample(this.typed());
    for (const name of FIELDS) {
      if (this.field(name).value !== spread[name]) this.field(name).value = spread[name];
    }
  }

  private keep(): Typed {
    const ownBoard = this.typed();
    // A huge paste stays in its field, but must not push replays out of storage.
    if (Object.values(ownBoard).join("").length <= MAX_TEXT_LENGTH) {
      choose(this.app, { ownBoard });
    }
    return ownBoard;
  }

  private async play(event: Event): Promise<void> {
    event.preventDefault();
    this.spread();
    try {
      play(this.app, ownPlan(this.keep(), this.app.settings.ownSpeed));
    } catch (error) {
      this.problem = error as OwnBoardError;
      this.field(this.problem.field)?.focus();
      await this.updateComplete;
      this.querySelector("#problem")!.scrollIntoView({ block: "nearest" });
    }
  }
}

customElements.define("snake-own-board", SnakeOwnBoard);
