/** No vowels, so a code spells no word, and few letters that sound alike across a room. */
const LETTERS = "BCFGHJKLMQRSTWXZ";
const LENGTH = 6;
const CODE = new RegExp(`^[${LETTERS}]{${LENGTH}}$`);

/** The phone draws a new room's code, so that a proxy can route by it from the first request. */
export function drawCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return Array.from(bytes, (byte) => LETTERS[byte % LETTERS.length]).join("");
}

/** The code that was meant, whatever its case, spaces and dashes, if the text can be one. */
export function parseCode(text: string): string | undefined {
  const code = text.replace(/[\s-]/g, "").toUpperCase();
  return CODE.test(code) ? code : undefined;
}
