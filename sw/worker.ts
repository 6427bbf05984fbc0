// The service worker. Each version of the site has a cache of its own, so a new version can be
// downloaded, and even take over, without touching a file that an open page may still ask for.

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build, from workbox-build's precache list. */
declare const PRECACHE: { version: string; files: { url: string; integrity?: string }[] };

const { version, files } = PRECACHE;
const { registration } = self;
const PAGE = "./";
// Caches belong to the whole origin, which other sites or another copy of this one may share.
const FAMILY = `snake ${registration.scope} `;
const CACHE = FAMILY + version;

self.addEventListener("install", (event) => event.waitUntil(precache()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "page-opened") event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(registration.scope)) {
    event.respondWith(respond(request));
  }
});

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return await caches.match(url, { cacheName: CACHE, ignoreVary: true }) ??
    await hashedFromAnyVersion(url) ??
    fetch(request);
}

/** A name that holds a hash means the same bytes in every version. */
async function hashedFromAnyVersion(url: string): Promise<Response | undefined> {
  if (!url.startsWith(`${registration.scope}assets/`)) return undefined;
  return await caches.match(url, { ignoreVary: true });
}

/** Stores nothing until everything has arrived, so a version is either whole or absent. */
async function precache(): Promise<void> {
  const responses = await Promise.all(files.map(({ url, integrity }) => download(url, integrity)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url }, index) => cache.put(url, responses[index])));
}

async function download(url: string, integrity?: string): Promise<Response> {
  const response = await hashedFromAnyVersion(registration.scope + url) ??
    await fetch(url, { cache: "no-cache", integrity });
  // Reading the body frees the connection for the next file, and fails if it was cut short.
  const body = await response.clone().text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  if (url === PAGE && !belongsToThisVersion(body)) throw new Error("The page is another version's");
  return response;
}

/** Some hosts add to the HTML that they serve, so the page is known by its links, not by a hash. */
function belongsToThisVersion(page: string): boolean {
  const links = page.match(/assets\/[\w.-]+/g) ?? [];
  return links.length > 0 && links.every((link) => files.some(({ url }) => url === link));
}

/** Runs when a page of this version opens. If it is the only page, no older file is needed. */
async function tidy(): Promise<void> {
  const names = await caches.keys();
  // Another site on the origin may have emptied the caches.
  if (!names.includes(CACHE)) return precache();
  const pages = await self.clients.matchAll();
  if (pages.length > 1 || registration.installing || registration.waiting) return;
  const older = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

export {};
