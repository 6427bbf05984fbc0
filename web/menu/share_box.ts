import { html, nothing, type TemplateResult } from "lit";
import { copyText, type Passed, sendText } from "../platform/sharing.ts";
import { PASSED } from "../text/sharing.ts";
import { PlainElement } from "../ui/element.ts";

/** Text to pass on. It is always shown, since an insecure origin can neither share nor copy. */
class SnakeShareBox extends PlainElement {
  static override properties = { label: {}, noun: {}, text: {}, outcome: { state: true } };
  declare label: string;
  /** What the text is, in a word. */
  declare noun: string;
  declare text: string;
  declare private outcome?: string;

  protected override render(): TemplateResult {
    const copy = () => this.pass(copyText);
    const share = () => this.pass(sendText);
    const select = () => this.querySelector("textarea")!.select();
    return html`
      <label>
        ${this.label}
        <textarea readonly rows="3" .value=${this
          .text} @click=${select}></textarea>
      </label>
      <div class="row">
        <button @click=${copy}>Copy ${this.noun}</button>
        ${"share" in navigator ? html`<button @click=${share}>Send ${this.noun}</button>` : nothing}
      </div>
      <p role="status">${this.outcome}</p>
    `;
  }

  private async pass(way: (text: string) => Promise<Passed>): Promise<void> {
    const passed = await way(this.text);
    if (passed === "refused") this.querySelector("textarea")!.select();
    this.outcome = PASSED[passed];
  }
}

customElements.define("snake-share-box", SnakeShareBox);
