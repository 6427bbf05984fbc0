// The stored copy of the site. Workbox files each file under its revision, in one cache, so a new
// version can be downloaded, and even take over, without touching what an open page may ask for.
import { PrecacheController, type PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build, from workbox-build's precache list. */
declare const PRECACHE: PrecacheEntry[];

const { scope } = self.registration;
export const PAGE = `${scope}index.html`;

// Caches belong to the whole origin, which other sites or another copy of this one may share.
const CACHE = `snake-files ${scope}`;
/** Version 1.0 kept a cache for each build, under names that start like this. */
const OLD_CACHES = `snake ${scope} `;

const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [{
    // Workbox would trust the HTTP cache, where one bad answer for a hashed file can stay for ever.
    requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { cache: "no-cache" })),
    async cacheWillUpdate({ request, response }) {
      const isWrongPage = request.url.startsWith(PAGE) &&
        !belongsToThisVersion(await response.clone().text());
      return response.ok && !isWrongPage ? response : null;
    },
  }],
});
precache.addToCacheList(PRECACHE);

/** Some hosts add to the HTML that they serve, so the page is known by its links, not by a hash. */
function belongsToThisVersion(page: string): boolean {
  const links = page.match(/assets\/[\w.-]+/g) ?? [];
  return links.length > 0 && links.every((link) => precache.getCacheKeyForURL(link));
}

export async function findFile(url: string): Promise<Response | undefined> {
  // A name that holds a hash means the same bytes in every version, so an old tab finds its own.
  if (url.startsWith(`${scope}assets/`)) return await caches.match(url, { ignoreVary: true });
  return await precache.matchPrecache(url);
}

export async function hasEveryFile(): Promise<boolean> {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...precache.getURLsToCacheKeys().values()].every((key) => stored.has(key));
}

/** Downloads the files that are missing. Fails unless they all arrive whole. */
export async function storeFiles(event: ExtendableEvent): Promise<void> {
  // Workbox stores files only for an install, but they can go missing at any time.
  const install = { type: "install", waitUntil: event.waitUntil.bind(event) } as ExtendableEvent;
  await self.navigator.locks.request(CACHE, () => precache.install(install));
}

/** Drops other versions' files, unless another page or a coming version may need them. */
export async function dropOldFiles(event: ExtendableEvent): Promise<void> {
  // The lock keeps a new version from storing its files while they would count as old.
  await self.navigator.locks.request(CACHE, async () => {
    const pages = await self.clients.matchAll();
    if (pages.length > 1 || self.registration.installing || self.registration.waiting) return;
    await precache.activate(event);
    const old = (await caches.keys()).filter((name) => name.startsWith(OLD_CACHES));
    await Promise.all(old.map((name) => caches.delete(name)));
  });
}
