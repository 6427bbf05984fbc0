// A port on localhost passes from project to project, and a worker would hide them all for ever.

declare const self: ServiceWorkerGlobalScope;

export const ON_LOCALHOST = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

/** How long a server may keep the stored page waiting. A slower site shows at the next load. */
const PATIENCE_MS = 1000;

/** If another site answers at this address, unregisters and says so. All stored data stays. */
export function stepAside(event: FetchEvent): Promise<boolean> {
  // No answer means that the server is stopped, which is what the worker is for.
  const replaced = isAnotherSite().catch(() => false);
  // The page does not wait for this, which may be queued behind a search for an update.
  event.waitUntil(replaced.then((yes) => yes && self.registration.unregister()));
  const late = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([replaced, late]);
}

async function isAnotherSite(): Promise<boolean> {
  // A redirect to another origin, such as a login page, cannot be followed from here.
  const response = await fetch("./", { cache: "no-store" })
    .catch(() => fetch("./", { cache: "no-store", redirect: "manual" }));
  // A broken copy of this site gives these too, and there is no page to hide.
  if (response.status === 404 || response.status >= 500) return false;
  return !(await response.text()).includes("<snake-app");
}
