import { html, nothing, type TemplateResult } from "lit";
import { OBJECT, PlainElement, STATE } from "../../ui/element.ts";
import { exportBackup } from "../../data/backup_export.ts";
import { importBackup } from "../../data/backup_import.ts";
import { setAside, unreadable } from "../../data/damage.ts";
import { clearReplays, replays } from "../../data/history.ts";
import { download } from "../../platform/download.ts";
import { localDate } from "../../platform/local_date.ts";
import type { App } from "../app.ts";
import { BACKUP, importSummary } from "../../text/backup.ts";

/** Export, import, and the ways out when storage is full or cannot be read. */
class SnakeBackup extends PlainElement {
  static override properties = { app: OBJECT, outcome: STATE, job: STATE, isAsking: STATE };
  declare app: App;
  declare private outcome?: { text: string; failed?: boolean };
  /** The import that is being checked. */
  declare private job?: { control: AbortController; progress: number };
  /** Whether the player is being asked to confirm that replays are to go. */
  declare private isAsking?: boolean;

  protected override connect(signal: AbortSignal): void {
    // Nobody would see the outcome, or have a way to stop it.
    signal.addEventListener("abort", () => this.cancel());
  }

  protected override render(): TemplateResult {
    const { outcome, job } = this;
    const damaged = unreadable(this.app.store).length;
    const pick = () => this.querySelector("input")!.click();
    return html`
      <h2>${BACKUP.title}</h2>
      <small>${BACKUP.about}</small>
      <div class="row">
        <button @click=${this.save}>${BACKUP.export}</button>
        <button @click=${job ? this.cancel : pick}>${job ? BACKUP.cancel : BACKUP.import}</button>
      </div>
      <input type="file" hidden @change=${this.load}>
      ${job
        ? html`<progress aria-label=${BACKUP.checking} .value=${job.progress}></progress>`
        : nothing}
      <p role="status" class=${outcome?.failed ? "error" : ""}>${outcome?.text}</p>
      ${this.clearing()}
      ${damaged > 0
        ? html`
          <small>${BACKUP.unreadable(damaged)}</small>
          <button @click=${this.setAside}>${BACKUP.setAside}</button>
        `
        : nothing}
    `;
  }

  /** The button that asks becomes the one that says no, so a double tap deletes nothing. */
  private clearing(): unknown {
    const { isAsking } = this;
    const count = replays(this.app.store).length;
    if (count === 0) return nothing;
    return html`
      <button @click=${() => this.isAsking = !isAsking}>
        ${isAsking ? BACKUP.clearNo : BACKUP.clear}
      </button>
      ${isAsking
        ? html`
          <small role="alert">${BACKUP.clearQuestion(count)}</small>
          <button class="delete" @click=${this.clear}>${BACKUP.clearYes}</button>
        `
        : nothing}
    `;
  }

  protected override updated(changed: Map<string, unknown>): void {
    this.querySelector(".delete")?.scrollIntoView({ block: "nearest" });
    if (!changed.has("outcome")) return;
    this.querySelector("[role=status]")!.scrollIntoView({ block: "nearest" });
  }

  private save(): Promise<void> {
    return this.report(() => {
      const name = `snake-${localDate()}.json`;
      download(name, new Blob([exportBackup(this.app.store)], { type: "application/json" }));
      return BACKUP.exported(name);
    });
  }

  private async load({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    this.outcome = { text: BACKUP.checking };
    const control = new AbortController();
    const onProgress = (progress: number) => this.job = { control, progress };
    onProgress(0);
    const options = { signal: control.signal, onProgress };
    await this.report(() => importBackup(this.app.store, file, options).then(importSummary));
    this.job = undefined;
    // Otherwise choosing the same file again would raise no event.
    input.value = "";
  }

  private cancel(): void {
    this.job?.control.abort(new Error(BACKUP.cancelled));
  }

  private clear(): Promise<void> {
    this.isAsking = false;
    return this.report(() => BACKUP.cleared(clearReplays(this.app.store)));
  }

  private setAside(): Promise<void> {
    return this.report(() => {
      if (!setAside(this.app.store)) throw new Error(BACKUP.noRoomAside);
      return BACKUP.isAside;
    });
  }

  private async report(work: () => string | Promise<string>): Promise<void> {
    try {
      this.outcome = { text: await work() };
    } catch (error) {
      this.outcome = { text: (error as Error).message, failed: true };
    }
    this.app.choose();
  }
}

customElements.define("snake-backup", SnakeBackup);
