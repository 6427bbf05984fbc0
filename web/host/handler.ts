import { createHash } from "node:crypto";
import { join } from "node:path";
import { lookup } from "mrmime";

/** Gives a file of the built site by its relative path, or nothing if there is none. */
export type ReadFile = (path: string) => Promise<Uint8Array<ArrayBuffer> | undefined>;

/** The copies that the build writes beside each text file, smallest first. */
const SUFFIXES: Record<string, string> = { br: ".br", gzip: ".gz" };

const SECURITY_HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "media-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join("; "),
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
};

/** No part starts with a dot or holds a backslash, so a path can name nothing outside the site. */
const SITE_PATH = /^(\/[^./\\][^/\\]*)+$/;

export function createHandler(read: ReadFile): (request: Request) => Promise<Response> {
  return async (request) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return refuse(request, 405, "Method not allowed", { allow: "GET, HEAD" });
    }
    const path = pathOf(request);
    const found = path && !await isCopy(read, path) && await readBest(read, path, request);
    if (!found) return refuse(request, 404, "Not found");

    const etag = `"${createHash("sha256").update(found.bytes).digest("hex").slice(0, 16)}"`;
    const headers = new Headers({
      ...SECURITY_HEADERS,
      "cache-control": path.startsWith("assets/")
        ? "public, max-age=31536000, immutable"
        : "no-cache",
      vary: "Accept-Encoding",
      etag,
    });
    if (path === "index.html") allowRoomServer(headers, await read(path));
    if (alreadyHas(request, etag)) return new Response(null, { status: 304, headers });

    headers.set("content-type", typeOf(path));
    headers.set("content-length", String(found.bytes.length));
    if (found.encoding) headers.set("content-encoding", found.encoding);
    return new Response(request.method === "HEAD" ? null : found.bytes, { headers });
  };
}

/** A page built with `--rooms` may open sockets to the server that it names, and to no other. */
function allowRoomServer(headers: Headers, page?: Uint8Array): void {
  const origin = new TextDecoder().decode(page).match(
    /<meta name="rooms" content="http(s?:\/\/[^/]+)/,
  );
  if (!origin) return;
  const policy = SECURITY_HEADERS["content-security-policy"];
  headers.set("content-security-policy", policy.replace("connect-src 'self'", `$& ws${origin[1]}`));
}

/** Reads on every request, so that a new build is served without a restart. */
export function readFrom(folder: string): ReadFile {
  return (path) => Deno.readFile(join(folder, path)).catch(() => undefined);
}

/** The file that a request names, unless that could lie outside the site. */
function pathOf(request: Request): string | undefined {
  try {
    const path = decodeURIComponent(new URL(request.url).pathname).replace(/\/$/, "/index.html");
    return SITE_PATH.test(path) ? path.slice(1) : undefined;
  } catch {
    // A malformed address names no file.
    return undefined;
  }
}

function typeOf(path: string): string {
  const type = lookup(path) ?? "application/octet-stream";
  return type.startsWith("text/") ? `${type}; charset=utf-8` : type;
}

/** A compressed copy is served under its original's name, never under its own. */
async function isCopy(read: ReadFile, path: string): Promise<boolean> {
  const suffix = Object.values(SUFFIXES).find((suffix) => path.endsWith(suffix));
  return !!suffix && !!await read(path.slice(0, -suffix.length));
}

async function readBest(
  read: ReadFile,
  path: string,
  request: Request,
): Promise<{ bytes: Uint8Array<ArrayBuffer>; encoding?: string } | undefined> {
  for (const encoding of acceptedEncodings(request)) {
    const bytes = await read(path + SUFFIXES[encoding]);
    if (bytes) return { bytes, encoding };
  }
  const bytes = await read(path);
  return bytes && { bytes };
}

/** Those of our encodings that the client takes, the one that it weights highest first. */
function acceptedEncodings(request: Request): string[] {
  const weights = new Map<string, number>();
  for (const entry of (request.headers.get("accept-encoding") ?? "").toLowerCase().split(",")) {
    const [name, weight = "1"] = entry.split(/;\s*q=/);
    weights.set(name.trim(), Number(weight));
  }
  const weigh = (name: string) => weights.get(name) ?? weights.get("*") ?? 0;
  return Object.keys(SUFFIXES).filter((name) => weigh(name) > 0).sort((a, b) =>
    weigh(b) - weigh(a)
  );
}

function alreadyHas(request: Request, etag: string): boolean {
  const tags = request.headers.get("if-none-match")?.split(",") ?? [];
  return tags.some((tag) => ["*", etag, `W/${etag}`].includes(tag.trim()));
}

function refuse(request: Request, status: number, reason: string, extra = {}): Response {
  return new Response(request.method === "HEAD" ? null : `${reason}\n`, {
    status,
    headers: { ...SECURITY_HEADERS, "content-type": typeOf(".txt"), ...extra },
  });
}
