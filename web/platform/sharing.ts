/** What became of text that was to be passed on. */
export type Passed = "sent" | "cancelled" | "copied" | "refused";

/** Where this copy of the app lives. */
export const homeAddress = (): string => location.origin + location.pathname;

/** Whether its address means nothing to another device. */
export const isLocal = (): boolean =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

export function canSend(picture: File): boolean {
  return !!navigator.canShare?.({ files: [picture] });
}

export async function copyText(text: string): Promise<Passed> {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}

/** Opens the system's share sheet, or copies the text where that is missing or refused. */
export async function sendText(text: string, picture?: File): Promise<Passed> {
  try {
    await navigator.share({ text, ...(picture && { files: [picture] }) });
    return "sent";
  } catch (error) {
    // Whoever closed the sheet does not want their clipboard overwritten.
    return (error as Error).name === "AbortError" ? "cancelled" : copyText(text);
  }
}
