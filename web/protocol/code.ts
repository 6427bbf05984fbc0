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
  const code = tidy(text);
  return CODE.test(code) ? code : undefined;
}

/** The first character in a text of a code's length that no code has. */
export function strayIn(text: string): string | undefined {
  const characters = [...tidy(text)];
  return characters.length === LENGTH
    ? characters.find((one) => !LETTERS.includes(one))
    : undefined;
}

function tidy(text: string): string {
  return text.replace(/[\s-]/g, "").toUpperCase();
}
