import type { Look } from "./look.ts";
import type { View } from "./view.ts";

export function loadArt(_view: View, _look: Look): Promise<void> | undefined {
  return undefined;
}
