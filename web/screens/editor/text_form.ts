import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { formatLevel } from "../../../core/blueprint/format.ts";
import { parseLevel } from "../../../core/blueprint/parse.ts";
import { readLevel } from "../../../core/blueprint/read.ts";
import { decodeText } from "../../data/decode_text.ts";
import { Desk } from "../../data/desk.ts";
import { disowned, winOf } from "../../data/levels.ts";
import { download } from "../../platform/download.ts";
import { copyText } from "../../platform/sharing.ts";
import { EDITOR, TEXT_FORM } from "../../text/editor.ts";
import { PASSED } from "../../text/sharing.ts";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import type { App } from "../app.ts";
import { page } from "../page.ts";
import { withAims } from "./aims.ts";
import { faultIn } from "./fault.ts";

/** Far more than any level, and little enough to show at once. */
const MAX_FILE_SIZE = 100_000;

export function textPage(app: App, desk: Desk): TemplateResult {
  const { entry, level } = desk;
  const text = formatLevel(entry.mark ? level : withAims(level, winOf(entry)));
  const form = html`<snake-level-text .app=${app} .desk=${desk} .own=${text}></snake-level-text>`;
  return page(app, TEXT_FORM.title, form);
}

/** The open level's text form: to copy or save, or to replace with one that is pasted or opened. */
class SnakeLevelText extends PlainElement {
  static override properties = { app: OBJECT, desk: OBJECT, own: OBJECT, outcome: STATE };
  declare app: App;
  declare desk: Desk;
  /** The level's own text, which shows until another is typed. */
  declare own: string;
  declare private outcome?: { text: string; isFault?: boolean; canMend?: boolean };

  private get text(): string {
    return this.desk.typed ?? this.own;
  }

  private get field(): HTMLTextAreaElement {
    return this.querySelector("textarea")!;
  }

  protected override render(): TemplateResult {
    const { outcome, text } = this;
    const save = () => download("snake-level.txt", new Blob([text], { type: "text/plain" }));
    return html`
      <label>
        ${TEXT_FORM.label} <small>${TEXT_FORM.legend}</small>
        <textarea wrap="off" autocapitalize="off" autocorrect="off" spellcheck="false"
          aria-describedby="text-outcome" aria-invalid=${!!outcome?.isFault} .value=${live(text)}
          @input=${() => this.type(this.field.value)}></textarea>
      </label>
      <p id="text-outcome" role="status" class=${outcome?.isFault ? "error" : ""}>${outcome
        ?.text}</p>
      ${outcome?.canMend ? html`<button @click=${this.use}>${TEXT_FORM.mend}</button>` : nothing}
      <button class="primary" @click=${this.check}>${TEXT_FORM.use}</button>
      <div class="row">
        <button ?disabled=${!text} @click=${this.copy}>${TEXT_FORM.copy}</button>
        <button ?disabled=${!text} @click=${save}>${TEXT_FORM.save}</button>
        <button @click=${() => this.querySelector("input")!.click()}>${TEXT_FORM.open}</button>
      </div>
      <input type="file" hidden @change=${this.load}>
    `;
  }

  protected override updated(): void {
    if (this.outcome) this.querySelector("[role=status]")!.scrollIntoView({ block: "nearest" });
  }

  private type(text: string): void {
    this.desk.typed = text;
    this.outcome = undefined;
    this.requestUpdate();
  }

  private check(): void {
    const fault = faultIn(() => parseLevel(this.text));
    if (!fault) return this.use();
    const canMend = !faultIn(() => readLevel(this.text));
    this.outcome = { text: EDITOR.fault(TEXT_FORM.placed(fault)), isFault: true, canMend };
    // Hardly anyone could count the lines, so the one at fault is selected.
    const lines = this.field.value.split("\n").slice(0, fault.line);
    const end = lines.join("\n").length;
    this.field.focus();
    this.field.setSelectionRange(end - lines.at(-1)!.length, end);
  }

  private use(): void {
    const { app: { store, trail }, desk, text, own } = this;
    const level = disowned(readLevel(text));
    const isNew = !!desk.entry.mark || !trail.screens.includes("editor");
    desk.typed = undefined;
    if (isNew) Desk.begin(store, level).save();
    else if (text !== own) desk.change(level);
    trail.back();
    trail.show("editor");
  }

  private async copy(): Promise<void> {
    const passed = await copyText(this.text);
    if (passed === "refused") this.field.select();
    this.outcome = { text: PASSED[passed] };
  }

  private async load({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files!;
    if (!file) return;
    const bytes = file.size <= MAX_FILE_SIZE && await file.arrayBuffer().catch(() => {});
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
    if (bytes) this.type(decodeText(new Uint8Array(bytes)));
    else this.outcome = { text: TEXT_FORM.unreadable, isFault: true };
  }
}

customElements.define("snake-level-text", SnakeLevelText);
