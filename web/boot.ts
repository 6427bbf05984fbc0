// A small classic script that runs before the first paint, while the app is still on its way.

/** Filled in by the build: a pattern of addresses, and the lazy files of the screen they open. */
declare const PRELOADS: [address: string, files: string[]][];

function chosenTheme(): unknown {
  try {
    return JSON.parse(localStorage["snake:settings:"]).data.theme;
  } catch {
    // Nothing is stored, or it cannot be read. The app deals with both.
    return undefined;
  }
}

const theme = chosenTheme();
const followsSystem = theme !== "dark" && theme !== "light";
const dark = followsSystem ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";
document.documentElement.dataset.theme = dark ? "dark" : "light";

const address = location.search + location.hash;
for (const href of PRELOADS.find(([pattern]) => RegExp(pattern).test(address))?.[1] ?? []) {
  // Not a modulepreload: a browser remembers if one fails. See platform/import_chunk.ts.
  const link = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
  document.head.append(Object.assign(document.createElement("link"), link));
}

export {};
