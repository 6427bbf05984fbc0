// The service worker. Pages of every released version send it these messages, so they must stay.
import { dropOldFiles, findFile, hasEveryFile, PAGE, storeFiles } from "./files.ts";
import { ON_LOCALHOST, stepAside } from "./localhost.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(storeFiles(event)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(self.skipWaiting());
  if (event.data === "page-opened") event.waitUntil(dropOldFiles(event));
  if (event.data === "check-files") event.waitUntil(checkFiles(event));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  const { scope } = self.registration;
  if (method === "GET" && url.startsWith(scope) && !url.startsWith(`${scope}rooms/`)) {
    event.respondWith(respond(event));
  }
});

async function respond(event: FetchEvent): Promise<Response> {
  const { request } = event;
  if (ON_LOCALHOST && request.mode === "navigate" && await stepAside(event)) return fetch(request);
  const url = request.url.replace(/[?#].*/, "");
  return await findFile(url === self.registration.scope ? PAGE : url) ?? fetch(request);
}

/** Tells the page whether it works offline, and stores again whatever has been deleted. */
async function checkFiles(event: ExtendableMessageEvent): Promise<void> {
  const tell = (state: "pending" | "ready" | "failed") => event.source?.postMessage(state);
  try {
    if (!await hasEveryFile()) {
      tell("pending");
      await storeFiles(event);
    }
    tell("ready");
  } catch {
    tell("failed");
  }
}
