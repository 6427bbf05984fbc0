import { html, type TemplateResult } from "lit";
import type { Speed } from "../../core/state/clock.ts";
import { OBJECT, PlainElement } from "../ui/element.ts";
import type { Settings } from "../data/types.ts";
import {
  MAX_TEXT_LENGTH,
  type OwnBoardError,
  parseOwnBoard,
  spreadExample,
} from "../forms/food_list.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { choice, SPEED_LABELS } from "./fields.ts";

type Typed = Settings["ownBoard"];

const FIELDS = ["width", "height", "food"] as const;

export function ownBoardPage({ session }: MenuContext): TemplateResult {
  return html`<snake-own-board .session=${session}></snake-own-board>`;
}

/** Classic on a typed size, with an optional list of food. What is typed is stored as it is. */
class SnakeOwnBoard extends PlainElement {
  static override properties = { session: OBJECT, problem: { state: true } };
  declare session: Session;
  declare private problem?: OwnBoardError;
  private speed: Speed = "step";

  protected override render(): TemplateResult {
    const { problem, session: { settings: { ownBoard } } } = this;
    const side = (label: string, name: keyof Typed) =>
      html`
        <label>
          ${label}
          <input
            name=${name}
            inputmode="numeric"
            autocomplete="off"
            placeholder="1 to 100"
            aria-describedby="problem"
            aria-invalid=${problem?.field === name}
            value=${ownBoard[name]}
          >
        </label>
      `;
    return html`
      <form @submit=${this.play} @input=${this.edit}>
        <div class="sides">${side("Width", "width")} ${side("Height", "height")}</div>
        <label>
          Food list <small>Row, then column, counted from 0. Leave it empty for random food.</small>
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
        ${choice("Speed", SPEED_LABELS, this.speed, (speed) => this.speed = speed)}
        <button class="primary">Play</button>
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
      this.session.changeSettings({ ownBoard });
    }
    return ownBoard;
  }

  private async play(event: Event): Promise<void> {
    event.preventDefault();
    this.spread();
    try {
      const { width, height, food } = parseOwnBoard(this.keep());
      const layout = food ? { food: food.map((cell) => ({ cell })) } : undefined;
      this.session.begin({
        options: { mode: "classic", width, height, speed: this.speed, layout },
      });
    } catch (error) {
      this.problem = error as OwnBoardError;
      this.field(this.problem.field)?.focus();
      await this.updateComplete;
      this.querySelector("#problem")!.scrollIntoView({ block: "nearest" });
    }
  }
}

customElements.define("snake-own-board", SnakeOwnBoard);
