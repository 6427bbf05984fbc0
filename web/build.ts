// Builds the static site: `deno task build`.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Files, PROJECT, removeIfPresent } from "./build/files.ts";
import { fingerprintSources } from "./build/fingerprint.ts";
import { roomServerIn } from "./build/room_server.ts";
import { describeSizes, type Download } from "./build/size.ts";

export const DIST = join(PROJECT, "dist");

/** What a build leaves beside the site, for the next one to read. */
interface Stamp {
  fingerprint: string;
  paths: string[];
  downloads: Download[];
}

interface Built {
  files: Files;
  downloads: Download[];
}

/**
 * Brings the site in `out` up to date with the sources, and gives a copy of it. `rooms` is the
 * address of a room server, for a site whose own host has none.
 */
export async function build(out = DIST, rooms = ""): Promise<Built & { rebuilt: boolean }> {
  await Deno.mkdir(out, { recursive: true });
  // Builds take turns. The system drops the lock if its holder dies.
  using turn = await Deno.open(join(out, ".lock"), { create: true, write: true });
  await turn.lock(true);

  const fingerprint = await fingerprintSources() + rooms;
  const previous = await readStamp(out);
  const upToDate = previous && isWhole(previous, fingerprint, out);
  const stamp = upToDate ? previous : await rebuild(out, rooms, fingerprint, previous?.paths);

  const files: Files = new Map();
  for (const path of stamp.paths) files.set(path, await Deno.readFile(join(out, path)));
  return { files, downloads: stamp.downloads, rebuilt: !upToDate };
}

export async function isUpToDate(out = DIST): Promise<boolean> {
  const stamp = await readStamp(out);
  return !!stamp && isWhole(stamp, await fingerprintSources(), out);
}

function isWhole(stamp: Stamp, fingerprint: string, out: string): boolean {
  return stamp.fingerprint === fingerprint &&
    stamp.paths.every((path) => existsSync(join(out, path)));
}

async function rebuild(
  out: string,
  rooms: string,
  fingerprint: string,
  oldPaths: string[] = [],
): Promise<Stamp> {
  // The bundlers are slow to load, and most starts of the server do not need them.
  const { assembleSite } = await import("./build/site.ts");
  const staging = join(out, ".staging");
  await removeIfPresent(staging);
  const stamp = { fingerprint, ...await assembleSite(staging, rooms) };

  // Renaming is atomic, and the page follows its files, so `out` is a working site throughout.
  await removeIfPresent(join(out, ".stamp"));
  for (const path of stamp.paths) {
    await Deno.mkdir(join(out, path, ".."), { recursive: true });
    await Deno.rename(join(staging, path), join(out, path));
  }
  for (const path of oldPaths) {
    if (!stamp.paths.includes(path)) await removeIfPresent(join(out, path));
  }
  await removeIfPresent(staging);
  await Deno.writeTextFile(join(out, ".stamp"), JSON.stringify(stamp));
  return stamp;
}

async function readStamp(out: string): Promise<Stamp | undefined> {
  try {
    return JSON.parse(await Deno.readTextFile(join(out, ".stamp")));
  } catch {
    // Missing or cut short: either way, build again.
    return undefined;
  }
}

if (import.meta.main) {
  try {
    const { rebuilt, downloads } = await build(DIST, roomServerIn(Deno.args));
    console.log(`${rebuilt ? "Built dist/" : "dist/ is up to date"}\n${describeSizes(downloads)}`);
  } catch (error) {
    console.error(`The build failed: ${(error as Error).message}`);
    Deno.exit(1);
  }
}
