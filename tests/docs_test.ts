// The manual's examples run, and its links lead somewhere.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { assert, assertEquals } from "./assert.ts";

const ROOT = new URL("../", import.meta.url);
const read = (url) => readFileSync(url, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, ROOT)).filter((name) => name.endsWith(ending))
    .map((name) => new URL(folder + name, ROOT));
const pages = [new URL("README.md", ROOT), ...filesIn("docs/", ".md")];

Deno.test("each example of the library runs, or is quoted from a bot that the arena's tests run", async () => {
  const bots = filesIn("docs/bots/", ".ts").map(read);
  const examples = pages.filter(({ href }) => /(README|library|bots)\.md$/.test(href))
    .flatMap((page) =>
      [...read(page).matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => [page, code])
    );
  assert(examples.length >= 10);
  for (const [page, code] of examples) {
    if (bots.some((bot) => bot.includes(code))) continue;
    const located = code.replace(/from "(\..*?)"/g, (_, path) => `from "${new URL(path, page)}"`);
    const source = `const console = { log: (...all) => printed.push(all) };
      export const printed = [];\n${located}`;
    const { printed } = await import(`data:application/typescript,${encodeURIComponent(source)}`);
    assert(printed.length > 0, code);
    // A comment after the one thing printed begins with what that is.
    const [, promised] = code.match(/^console\.log\(.*; \/\/ ([^:\n]*)/m) ?? [];
    if (promised) assertEquals(printed[0].flat().map(String), promised.match(/[\w-]+/g));
  }
});

Deno.test("each link between pages leads to a file, and to a heading in it", () => {
  const anchorsOf = (url) =>
    [...read(url).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      `#${title.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-")}`
    );
  const broken = pages.flatMap((page) =>
    [...read(page).replace(/```.*?```/gs, "").matchAll(/\]\((?!https?:)(.*?)\)/g)]
      .map(([, link]) => new URL(link, page))
      .filter((url) => !existsSync(url) || (url.hash && !anchorsOf(url).includes(url.hash)))
      .map((url) => `${page.pathname} links to ${url.pathname}${url.hash}`)
  );
  assertEquals(broken, []);
});
