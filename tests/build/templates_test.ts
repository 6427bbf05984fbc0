import { assertEquals } from "../assert.ts";
import { dedentTemplates } from "../../web/build/templates.ts";

Deno.test("tagged templates lose their indentation, nested ones too", () => {
  assertEquals(
    dedentTemplates('html`<p\n    id="é🐍">\n    ${on ? svg`\n      <g/>` : ""} a  b\n  </p>`'),
    'html`<p\nid="é🐍">\n${on ? svg`\n<g/>` : ""} a  b\n</p>`',
  );
});

Deno.test("indentation that could show is kept", () => {
  for (
    const code of [
      "const text = `a\n  b`;",
      "html`<p>${`a\n  b`}</p>`",
      "html`<pre>${a}\n  b</pre>`",
      "html`<textarea>\n  b</textarea>`",
    ]
  ) assertEquals(dedentTemplates(code), code);
});
