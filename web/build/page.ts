/** Points the page at the built files, and drops its comments and indentation. */
export function linkPage(html: string, builtNames: Record<string, string>): string {
  for (const [source, built] of Object.entries(builtNames)) {
    if (!html.includes(`"./${source}"`)) throw new Error(`web/index.html must link to ./${source}`);
    html = html.replaceAll(`"./${source}"`, `"./${built}"`);
  }
  return html.replace(/<!--.*?-->/gs, "").replace(/\n\s+/g, "\n");
}
