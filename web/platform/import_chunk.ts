// The build turns every `import()` into a call of `importChunk`, in the page and in the bots' worker.
//
// Many browsers remember a module that failed to download, and fail every later import that leads
// to it until the page is reloaded. A failed `fetch` leaves no such mark. So the files are fetched
// first, and imported only once they are all in the browser's cache.

/** What boot.ts has asked of the offline copy. A worker has no links. */
const preloaded = Array.from(
  globalThis.document?.querySelectorAll<HTMLLinkElement>("[rel=modulepreload]") ?? [],
  ({ href }) => href,
);
const downloads = new Map<string, Promise<void>>();
const failedDownloads = new Set<string>();
const failedImports = new Map<string, number>();

/** Imports the first of these files, which needs the others. A call that fails can be made again. */
async function importChunk(...files: string[]): Promise<unknown> {
  const urls = files.map((file) => new URL(file, import.meta.url).href);
  await Promise.all(urls.filter((url) => !preloaded.includes(url)).map(downloadOnce));

  const [url] = urls;
  const failures = failedImports.get(url) ?? 0;
  try {
    // Where the host forbids caching, the import can still fail. A new address gets a new try.
    return await import(failures ? `${url}?retry=${failures}` : url);
  } catch (error) {
    failedImports.set(url, failures + 1);
    throw error;
  }
}

function downloadOnce(url: string): Promise<void> {
  const downloading = downloads.get(url) ?? download(url).catch((error) => {
    downloads.delete(url);
    failedDownloads.add(url);
    throw error;
  });
  downloads.set(url, downloading);
  return downloading;
}

async function download(url: string): Promise<void> {
  // A wrong answer, such as a Wi-Fi login page, may have been cached.
  const response = await fetch(url, { cache: failedDownloads.has(url) ? "reload" : "default" });
  await response.arrayBuffer();
  const isScript = response.headers.get("content-type")?.includes("script");
  if (!response.ok || !isScript) throw new Error(`${url} did not load`);
}

Object.assign(globalThis, { importChunk });

export {};
