import { gzipSync } from "node:zlib";
import type { Files } from "./files.ts";

/** Gzipped bytes: of the page, style and script for a first game, and of all that is stored. */
export interface Sizes {
  firstPlay: number;
  offline: number;
}

export const SIZE_LIMITS: Sizes = { firstPlay: 45_000, offline: 190_000 };

/** Compresses each file alone, as it travels. */
export function measure(files: Files, urls: Record<keyof Sizes, string[]>): Sizes {
  const gzipped = (url: string) =>
    gzipSync(files.get(url === "./" ? "index.html" : url)!, { level: 9 }).length;
  const total = (list: string[]) => list.reduce((sum, url) => sum + gzipped(url), 0);
  return { firstPlay: total(urls.firstPlay), offline: total(urls.offline) };
}

export function describeSizes(sizes: Sizes): string {
  const line = (label: string, key: keyof Sizes) =>
    `${label} ${(sizes[key] / 1000).toFixed(2)} KB gzipped, of ${SIZE_LIMITS[key] / 1000} allowed`;
  return `${line("First play:", "firstPlay")}\n${line("Offline:   ", "offline")}`;
}
