import { html, nothing, type TemplateResult } from "lit";
import { OBJECT, PlainElement } from "../components/element.ts";
import { exportBackup } from "../data/backup_export.ts";
import { importBackup } from "../data/backup_import.ts";
import { setAside, unreadable } from "../data/damage.ts";
import { localDate } from "../platform/local_date.ts";
import type { Session } from "../play/session.ts";

/** Export, import, and the way out when stored data cannot be read. */
class SnakeBackup extends PlainElement {
  static override properties = { session: OBJECT, outcome: { state: true } };
  declare session: Session;
  declare private outcome?: { text: string; failed?: boolean };
  private download = "";

  protected override render(): TemplateResult {
    const { outcome } = this;
    const damaged = unreadable(this.session.store).length;
    const pick = () => this.querySelector("input")!.click();
    return html`
      <h3>Your data</h3>
      <small>Scores, replays, games and settings, as one file. Importing never lowers a best.</small>
      <div class="row">
        <button @click=${this.save}>Export</button>
        <button @click=${pick}>Import</button>
      </div>
      <input type="file" hidden @change=${this.load}>
      <p role="status" class=${outcome?.failed ? "error" : ""}>${outcome?.text}</p>
      ${damaged > 0
        ? html`
          <small>
            Unreadable entries: ${damaged}. Nothing is saved in their place until you set them aside.
            Exports include them either way.
          </small>
          <button @click=${this.setAside}>Set aside unreadable data</button>
        `
        : nothing}
    `;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (!changed.has("outcome")) return;
    this.querySelector("[role=status]")!.scrollIntoView({ block: "nearest" });
  }

  private save(): Promise<void> {
    return this.report(() => {
      // The last file's address is kept until now, since a download may take its time to start.
      URL.revokeObjectURL(this.download);
      const file = new Blob([exportBackup(this.session.store)], { type: "application/json" });
      const link = document.createElement("a");
      link.href = this.download = URL.createObjectURL(file);
      link.download = `snake-${localDate()}.json`;
      link.click();
      return `Exported as ${link.download}.`;
    });
  }

  private async load({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.outcome = { text: "Checking the file…" };
    await this.report(() => importBackup(this.session.store, file));
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
  }

  private setAside(): Promise<void> {
    return this.report(() => {
      if (!setAside(this.session.store)) throw new Error("There is no room to set it aside.");
      return "It is set aside, and saving works again.";
    });
  }

  private async report(work: () => string | Promise<string>): Promise<void> {
    try {
      this.outcome = { text: await work() };
    } catch (error) {
      this.outcome = { text: (error as Error).message, failed: true };
    }
    this.session.changeSettings();
  }
}

customElements.define("snake-backup", SnakeBackup);
