import { html } from "lit";
import type { TwistName } from "../../core/twists/catalog.ts";
import { TWIST_WORDS } from "../text/twists.ts";

/** The name of each twist, and what it does. */
export function twistLines(twists: readonly TwistName[]): unknown {
  return twists.map((name) =>
    html`<small><b>${TWIST_WORDS[name].name}</b> ${TWIST_WORDS[name].line}</small>`
  );
}
