import { html, nothing, type TemplateResult } from "lit";
import { copyText, type Passed, sendText } from "../platform/sharing.ts";
import { PASSED } from "../text/sharing.ts";
import { OBJECT, PlainElement } from "./element.ts";

/** Text to pass on. It is always shown, since an insecure origin can neither share nor copy. */
class SnakeShareBox extends PlainElement {
  static override properties = { words: OBJECT, text: {}, outcome: { state: true } };
  declare words: { label: string; copy: string; send: string };
  declare text: string;
  declare private outcome?: string;

  protected override render(): TemplateResult {
    const copy = () => this.pass(copyText);
    const share = () => this.pass(sendText);
    const select = () => this.querySelector("textarea")!.select();
    return html`
      <label>
        ${this.words.label}
        <textarea readonly rows="3" .value=${this
          .text} @click=${select}></textarea>
      </label>
      <div class="row">
        <button @click=${copy}>${this.words.copy}</button>
        ${"share" in navigator
          ? html`<button @click=${share}>${this.words.send}</button>`
          : nothing}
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
