import { SEAT_KEYS } from "./keyboard.ts";

let layout: ReadonlyMap<string, string> | undefined;

/** Learns what is printed on this keyboard, where the browser will say. */
export async function learnKeyLabels(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<typeof layout> } };
  layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
}

export function keyLabel(code: string): string {
  const usual = "↑→↓←./"[SEAT_KEYS[1].indexOf(code)] ?? code.slice("Key".length);
  return (layout?.get(code) ?? usual).toUpperCase();
}
