/** Where the site will be published, if the build has been told. */
export const siteUrl = (): string => Deno.env.get("SITE_URL") ?? "";

/**
 * Gives the page's preview picture its whole address, which many chat apps insist on. They run no
 * script, so only the build can. With no `site` it stays relative, and right under any path.
 */
export function placePreview(html: string, site: string): string {
  if (!site) return html;
  const base = URL.parse(site.replace(/\/?$/, "/"));
  if (!base || !/^https?:$/.test(base.protocol) || base.search || base.hash) {
    throw new Error(`SITE_URL must be like https://example.org/snake/, but it is "${site}"`);
  }
  return html.replace(
    /("og:image" content=")([^"]*)/,
    (_, start, path) => start + new URL(path, base).href.replaceAll("&", "&amp;"),
  );
}
