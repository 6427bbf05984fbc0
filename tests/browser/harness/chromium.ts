import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import {
  deno,
  findOnPath,
  findOrInstall,
  installDebianPackage,
  run,
} from "../../support/programs.ts";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** Keeps Chromium from calling home: the tests connect to nothing but loopback. */
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--no-proxy-server",
  // Names under .test reach the test's server as an insecure origin. No other name resolves.
  "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
];

/** The path of a Chromium, installing one if need be. Throws rather than let a test be skipped. */
export async function findOrInstallChromium(): Promise<string> {
  const chosen = Deno.env.get("CHROME_PATH");
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}: no such file.`);
  let installed;
  const found = chosen || await findOrInstall(findChromium, async () => {
    installed = await installDebianPackage("chromium") ??
      await run(deno, ["run", "-A", "playwright-core", "install", "chromium", "--no-shell"]);
  });
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome, and none could be installed. " +
      `Install one, or set CHROME_PATH.\n${installed.output}`,
  );
}

/**
 * Chromium without its windows and services, if it can be had, or else the whole one. It opens a
 * page in half the time, and does not put off a service worker's updates while it starts up.
 */
export async function findOrInstallShell(): Promise<string> {
  const whole = await findOrInstallChromium();
  if (Deno.env.get("CHROME_PATH")) return whole;
  const name = "chromium-headless-shell";
  return await findOrInstall(() => findOnPath(name), () => installDebianPackage(name)) ?? whole;
}

function findChromium(): string | undefined {
  const onWindows = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"]
    .flatMap((name) => Deno.env.get(name) ?? [])
    .flatMap((folder) => [
      join(folder, "Google/Chrome/Application/chrome.exe"),
      join(folder, "Chromium/Application/chrome.exe"),
      join(folder, "Microsoft/Edge/Application/msedge.exe"),
    ]);
  const onMac = ["Google Chrome", "Chromium", "Microsoft Edge"].flatMap((app) =>
    ["/", Deno.env.get("HOME") ?? "/"].map((root) =>
      join(root, `Applications/${app}.app/Contents/MacOS/${app}`)
    )
  );
  return [...NAMES.map(findOnPath), ...onMac, ...onWindows, chromium.executablePath()]
    .find((path) => path && existsSync(path));
}
