import { LitElement } from "lit";

/** Declares a property that has no attribute. */
export const OBJECT = { attribute: false };
/** Declares one that only the element itself sets. */
export const STATE = { state: true };

/** Renders into the page itself, so that one stylesheet, labels and focus work across components. */
export class PlainElement extends LitElement {
  #connection?: AbortController;

  protected override createRenderRoot(): this {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.connect(this.#connection.signal);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** The place to add listeners. `signal` aborts when the element leaves the page. */
  protected connect(_signal: AbortSignal): void {}
}
