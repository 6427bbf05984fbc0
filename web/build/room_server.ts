// `deno task build --rooms URL`: a static site that plays its rooms on a server elsewhere.

/** The address after `--rooms`, as a folder, or "" with no arguments. Anything else throws. */
export function roomServerIn(args: string[]): string {
  const [flag, address = "", extra] = args.filter((arg) => arg !== "--")
    .flatMap((arg) => arg.startsWith("--rooms=") ? arg.split(/=(.*)/, 2) : arg);
  if (flag === undefined) return "";
  if (flag !== "--rooms" || extra !== undefined) {
    throw new Error(`it takes only --rooms URL, but got "${flag === "--rooms" ? extra : flag}"`);
  }
  const url = URL.parse(address.replace(/^ws/, "http"));
  if (!url || !/^https?:\/\/[\w.:[\]-]+$/.test(url.origin)) {
    throw new Error(`--rooms must be an address such as https://example.com/, not "${address}"`);
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

/** The page reads this tag, and so does the server, for its Content-Security-Policy. */
export function nameRoomServer(html: string, rooms: string): string {
  const tag = `  <meta name="rooms" content="${rooms.replaceAll("&", "&amp;")}">\n  `;
  return rooms ? html.replace("</head>", (end) => tag + end) : html;
}
