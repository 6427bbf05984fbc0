import { html, type TemplateResult } from "lit";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import { type Address, findAddress } from "../../data/share/pasted.ts";
import { OPEN_LINK } from "../../text/sharing.ts";

/** A place to paste a link, since iOS never hands one to an installed app. */
class SnakeOpenLink extends PlainElement {
  static override properties = { follow: OBJECT, problem: STATE };
  /** Opens what the address asks for, or throws an error that is worded for the player. */
  declare follow: (address: Address) => Promise<void>;
  declare private problem?: string;

  protected override render(): TemplateResult {
    return html`
      <form @submit=${this.open} @input=${() => this.problem = undefined}>
        <label>
          ${OPEN_LINK.label} <small>${OPEN_LINK.why}</small>
          <input
            inputmode="url"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            aria-describedby="link-problem"
            aria-invalid=${!!this.problem}
          >
        </label>
        <p id="link-problem" class="error" role="alert">${this.problem}</p>
        <button class="primary">${OPEN_LINK.open}</button>
      </form>
    `;
  }

  private async open(event: Event): Promise<void> {
    event.preventDefault();
    try {
      await this.follow(findAddress(this.querySelector("input")!.value));
    } catch (error) {
      this.problem = (error as Error).message;
      await this.updateComplete;
      this.querySelector(".error")!.scrollIntoView({ block: "nearest" });
    }
  }
}

customElements.define("snake-open-link", SnakeOpenLink);
