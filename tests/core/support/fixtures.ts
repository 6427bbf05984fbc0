/** The values in a fixture that has one JSON value to a line. */
export function fixtureLines(name) {
  const text = Deno.readTextFileSync(new URL(`../../fixtures/${name}`, import.meta.url));
  return text.trim().split("\n").map((line) => JSON.parse(line));
}
