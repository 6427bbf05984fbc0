/** Points the page at the built files, and has it ask at once for the `modules` that they import. */
export function linkPage(
  html: string,
  builtNames: Record<string, string>,
  modules: string[],
): string {
  for (const [source, built] of Object.entries(builtNames)) {
    if (!html.includes(`"./${source}"`)) throw new Error(`web/index.html must link to ./${source}`);
    html = html.replaceAll(`"./${source}"`, `"./${built}"`);
  }
  const preloads = modules.map((file) => `  <link rel="modulepreload" href="./${file}">\n  `);
  return html.replace("</head>", `${preloads.join("")}</head>`);
}
