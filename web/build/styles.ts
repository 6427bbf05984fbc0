import { extname, join } from "node:path";
import type { Plugin } from "rollup";
import { compile } from "./compile.ts";
import { decode, type Files, PROJECT, readFolder } from "./files.ts";

/** A `url()` that leads into web/static, as the minifier writes it. */
const STATIC_URL = /url\(("?)(?:\.\.?\/)+static\/((?:\\.|[^")])+)\1\)/g;

/**
 * Minifies a stylesheet. It may refer to any of `statics` by its place in the sources, as in
 * `url("../static/fonts/a.woff2")`. `root` is the way to the site's root from where it will be used.
 */
export async function bundleStyle(entry: string, statics: Files, root: string): Promise<string> {
  const external = [...new Set(statics.keys().map((path) => `*${extname(path) || path}`))];
  const [css] = (await compile([entry], { minify: true, external })).values();
  return css.trim().replace(STATIC_URL, (_, quote, path) => {
    if (statics.has(decodeURI(path.replaceAll("\\", "")))) {
      return `url(${quote}${root}${path}${quote})`;
    }
    throw new Error(`${entry} refers to web/static/${path}, which does not exist`);
  });
}

/** Minifies the stylesheets that scripts import as text, which Deno has pasted in as they are. */
export async function lazyStyles(statics: Files): Promise<Plugin> {
  const paths = new Map<unknown, string>();
  for (const [path, bytes] of await readFolder(join(PROJECT, "web"))) {
    if (path.endsWith(".css") && bytes.length > 0) paths.set(decode(bytes), `web/${path}`);
  }
  return {
    name: "lazy-styles",
    async transform(code) {
      const values = this.parse(code).body
        .flatMap((node) => node.type === "VariableDeclaration" ? node.declarations : [])
        .map(({ init }) => init);
      // From the end, so that the places of the earlier ones still hold.
      for (const value of values.reverse()) {
        // Text that holds both kinds of quote is pasted in as a template.
        const path = value?.type === "TemplateLiteral"
          ? paths.get(value.quasis[0].value.cooked)
          : value?.type === "Literal" && paths.get(value.value);
        if (!path) continue;
        // A constructed stylesheet counts its URLs from the page.
        const css = JSON.stringify(await bundleStyle(path, statics, "./"));
        const { start, end } = value as unknown as { start: number; end: number };
        code = code.slice(0, start) + css + code.slice(end);
      }
      return code;
    },
  };
}
