import type { Settings } from "../data/types.ts";
import { DEFAULT_CHOICE, type Look, lookFor } from "../paint/look.ts";
import { applyTheme, surroundings } from "../platform/theme.ts";

/** Keeps the page's theme and the boards' look in step with the settings and the device. */
export class Wardrobe {
  /** A new object only when it has changed. The default stands in while another loads. */
  look!: Look;
  /** Settles once the look that is wanted is on, or could not be had. */
  ready: Promise<unknown> = Promise.resolve();
  #wanted = "";

  constructor(private readonly onChange: () => void) {}

  follow({ theme, snake, food, garden, original }: Settings): void {
    applyTheme(theme);
    const [choice, around] = [{ snake, food, garden, original }, surroundings()];
    const wanted = JSON.stringify([choice, around]);
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const look = lookFor(choice, around);
    if (!(look instanceof Promise)) return this.#wear(look);
    if (!this.look) this.#wear(lookFor(DEFAULT_CHOICE, { ...around, forced: false }) as Look);
    this.ready = look.then(
      (loaded) => wanted === this.#wanted && this.#wear(loaded),
      () => this.#wanted = "",
    );
  }

  #wear(look: Look): void {
    this.look = look;
    document.documentElement.style.setProperty("--frame", look.frame);
    this.onChange();
  }
}
