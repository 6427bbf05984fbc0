import { gzipSync } from "node:zlib";
import type { Files } from "./files.ts";

/** Files that a player waits for together: those of a first screen, or all that are stored. */
export interface Download {
  name: string;
  paths: string[];
  /** Gzipped, as is the limit. */
  bytes: number;
  limit: number;
}

export const FIRST_SCREEN_LIMIT = 45_000;
export const OFFLINE_LIMIT = 235_000;

/** Compresses each file alone, as it travels. */
export function measure(files: Files, download: Omit<Download, "bytes">): Download {
  const sizes = download.paths.map((path) => gzipSync(files.get(path)!, { level: 9 }).length);
  return { ...download, bytes: sizes.reduce((sum, size) => sum + size, 0) };
}

export function describeSizes(downloads: Download[]): string {
  return downloads.map(({ name, paths, bytes, limit }) =>
    `${name}: ${(bytes / 1000).toFixed(2)} KB gzipped in ${paths.length} files, ` +
    `of ${limit / 1000} allowed`
  ).join("\n");
}
