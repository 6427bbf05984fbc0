// The tests run in a new Chromium, which accepts CSS that the oldest supported browsers drop.
import { join } from "node:path";
import { decode, PROJECT, readFolder } from "../../web/build/files.ts";
import { assertEquals } from "../assert.ts";

const sheets = [...await readFolder(join(PROJECT, "web"))]
  .filter(([path]) => path.endsWith(".css"))
  .map(([path, bytes]) => ({ path, css: decode(bytes).replace(/\/\*.*?\*\//gs, "") }));

Deno.test("content with alternative text follows a plain one, for Safari before 17.4", () => {
  const faults = sheets.flatMap(({ path, css }) =>
    [...css.matchAll(/(content: [^;]+;\s*)?content: [^;]+ \/ "[^;]+;/g)]
      .filter(([, plain]) => !plain)
      .map(([declaration]) => `${path}: ${declaration}`)
  );
  assertEquals(faults, []);
});

Deno.test("no nested selector begins with an element's name, for Safari before 17.2", () => {
  const faults = sheets.flatMap(({ path, css }) => {
    const found = [];
    const blocks = [];
    for (const [, text, end] of css.matchAll(/\s*([^{};]*)([{};])/g)) {
      if (end === "}") blocks.pop();
      if (end !== "{") continue;
      const isNested = blocks.some((block) => !block.startsWith("@"));
      // The formatter puts each selector of a list on a line of its own.
      if (isNested && /(^|,\n\s*)[a-z]/.test(text)) found.push(`${path}: ${text}`);
      blocks.push(text);
    }
    return found;
  });
  assertEquals(faults, []);
});
