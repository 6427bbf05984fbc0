// A small classic script that runs before the first paint, while the app is still on its way.

/** Filled in by the build: a pattern of addresses, and the lazy files of the screen they open. */
declare const PRELOADS: [address: string, files: string[]][];
/** The same for a later visit, by how the keys of what it finds in storage begin. */
declare const STORED_PRELOADS: [key: string, files: string[]][];

/** Storage and service workers throw where site data is blocked. The app deals with that. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const theme = attempt(() => JSON.parse(localStorage["snake:settings:"]).data.theme);
const followsSystem = theme !== "dark" && theme !== "light";
const dark = followsSystem ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
document.documentElement.dataset.theme = dark ? "dark" : "light";

const address = location.search + location.hash;
const storedKeys = attempt(() => navigator.serviceWorker.controller && Object.keys(localStorage));
const files = new Set([
  PRELOADS.find(([pattern]) => RegExp(pattern).test(address)),
  ...STORED_PRELOADS.filter(([start]) => storedKeys?.some((key) => key.startsWith(start))),
].flatMap((row) => row?.[1] ?? []));
// A browser remembers a module that failed, so only the offline copy is trusted with a modulepreload.
const how = storedKeys
  ? { rel: "modulepreload" }
  : { rel: "preload", as: "fetch", crossOrigin: "" };
for (const href of files) {
  document.head.append(Object.assign(document.createElement("link"), how, { href }));
}

export {};
