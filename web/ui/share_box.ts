import { html, nothing, type TemplateResult } from "lit";
import { canSend, copyText, type Passed, sendText } from "../platform/sharing.ts";
import { PASSED, SEND_PICTURE } from "../text/sharing.ts";
import { OBJECT, PlainElement, STATE } from "./element.ts";

/** Text to pass on. It is always shown, since a browser may neither share nor copy. */
class SnakeShareBox extends PlainElement {
  static override properties = {
    words: OBJECT,
    text: {},
    picture: OBJECT,
    outcome: STATE,
  };
  declare words: { label: string; copy: string; send: string };
  declare text: string;
  /** It can go with the text, where the system takes files. */
  declare picture?: File;
  declare private outcome?: string;

  protected override render(): TemplateResult {
    const { picture } = this;
    const canShare = "share" in navigator;
    const copy = () => this.pass(copyText);
    const share = () => this.pass(sendText);
    // Some apps drop the text that comes with a picture, so each has its own button.
    const sharePicture = () => this.pass((text) => sendText(text, picture));
    const select = () => this.querySelector("textarea")!.select();
    return html`
      <label>
        ${this.words.label}
        <textarea readonly rows="3" .value=${this
          .text} @click=${select}></textarea>
      </label>
      <div class="row">
        <button class=${canShare ? "" : "primary"} @click=${copy}>${this.words.copy}</button>
        ${canShare
          ? html`<button class="primary" @click=${share}>${this.words.send}</button>`
          : nothing}
        ${picture && canSend(picture)
          ? html`<button @click=${sharePicture}>${SEND_PICTURE}</button>`
          : nothing}
      </div>
      <p role="status">${this.outcome}</p>
    `;
  }

  private async pass(way: (text: string) => Promise<Passed>): Promise<void> {
    let passed = await way(this.text);
    if (passed === "refused") {
      this.querySelector("textarea")!.select();
      // The old way to copy needs no secure origin.
      if (!navigator.clipboard && document.execCommand("copy")) passed = "copied";
    }
    this.outcome = PASSED[passed];
  }
}

customElements.define("snake-share-box", SnakeShareBox);
