/** The parts of the app that load when they are first wanted, for a page that draws synchronously. */
export class Parts {
  readonly #parts = new Map<unknown, unknown>();

  constructor(
    /** Draws the page again, and settles when that is done. */
    private readonly redraw: () => Promise<unknown>,
    /** Should tell the player, and leave the screen that cannot be shown. */
    private readonly onFailure: (load: unknown) => void,
  ) {}

  /** A part, or nothing until it has loaded. One that failed is tried again when next wanted. */
  get<T>(load: () => T | Promise<T>): T | undefined {
    if (!this.#parts.has(load)) {
      const part = load();
      this.#parts.set(load, part instanceof Promise ? undefined : part);
      if (part instanceof Promise) this.#await(load, part);
    }
    return this.#parts.get(load) as T | undefined;
  }

  /** Loads a part ahead of its drawing. If that fails, it is for the caller to say so. */
  async load<T>(load: () => T | Promise<T>): Promise<T> {
    const part = await load();
    this.#parts.set(load, part);
    return part;
  }

  async #await(load: unknown, loading: Promise<unknown>): Promise<void> {
    try {
      this.#parts.set(load, await loading);
      this.redraw();
    } catch {
      this.onFailure(load);
      // The drawing that reports the failure must not ask again, or it would never stop.
      await this.redraw();
      this.#parts.delete(load);
    }
  }
}
