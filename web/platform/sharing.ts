/** What became of text that was to be passed on. */
export type Passed = "sent" | "cancelled" | "copied" | "refused";

export async function copyText(text: string): Promise<Passed> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

/** Opens the system's share sheet, or copies the text where that is missing or refused. */
export async function sendText(text: string): Promise<Passed> {
  try {
    await navigator.share({ text });
    return "sent";
  } catch (error) {
    // Whoever closed the sheet does not want their clipboard overwritten.
    return (error as Error).name === "AbortError" ? "cancelled" : copyText(text);
  }
}
