import { html, nothing, type TemplateResult } from "lit";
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
    // Closing the system's share sheet rejects, and is no error.
    const share = () => navigator.share({ text: this.text }).catch(() => {});
    const select = () => this.querySelector("textarea")!.select();
    return html`
      <label>
        ${this.label}
        <textarea readonly rows="3" .value=${this
          .text} @click=${select}></textarea>
      </label>
      <div class="row">
        <button @click=${this.copy}>Copy ${this.noun}</button>
        ${"share" in navigator ? html`<button @click=${share}>Send ${this.noun}</button>` : nothing}
      </div>
      <p role="status">${this.outcome}</p>
    `;
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = "Copied.";
    } catch {
      this.querySelector("textarea")!.select();
      this.outcome = "The text is selected: copy it from there.";
    }
  }
}

customElements.define("snake-share-box", SnakeShareBox);
