import { html, nothing } from "lit";
import { PlainElement } from "../ui/element.ts";
import { askToPersist, type Persistence, persistence } from "../platform/persistence.ts";
import { ASK_TO_PERSIST, PERSIST_REFUSED, PERSISTENCE } from "../text/device.ts";
import { STATE } from "./element.ts";

/** Says how long the browser will keep the player's data. With `urgent`, only if that is days. */
class SnakePersistence extends PlainElement {
  static override properties = { urgent: { type: Boolean }, answer: STATE };
  declare urgent: boolean;
  declare private answer?: Persistence;
  private hasAsked = false;

  protected override async connect(): Promise<void> {
    this.answer = await persistence();
  }

  protected override render(): unknown {
    const { answer, urgent, hasAsked } = this;
    if (!answer || (urgent && answer !== "seven days")) return nothing;
    const canAsk = !urgent && answer !== "kept" && !!navigator.storage?.persist;
    return html`
      <small aria-live="polite">
        ${canAsk && hasAsked ? PERSIST_REFUSED : nothing} ${PERSISTENCE[answer]}
      </small>
      ${canAsk ? html`<button @click=${this.ask}>${ASK_TO_PERSIST}</button>` : nothing}
    `;
  }

  private async ask(): Promise<void> {
    this.answer = await askToPersist();
    this.hasAsked = true;
    this.requestUpdate();
  }
}

customElements.define("snake-persistence", SnakePersistence);
