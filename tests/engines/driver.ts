import type { Point } from "../browser/harness/touch.ts";
import { findOnPath, findOrInstall, installDebianPackage } from "../support/programs.ts";

/** One window of a browser, with an empty profile. All input is the browser's own. */
export interface Driver extends AsyncDisposable {
  version: string;
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page, and waits for its answer, which must be JSON. */
  evaluate(inPage: (argument) => unknown, argument?): Promise<unknown>;
  /** Lands a finger, or else the mouse, on the first point, and lifts it at the last. */
  trace(...points: Point[]): Promise<unknown>;
  press(key: string): Promise<unknown>;
  resize(width: number, height: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

/** The path of a program, which comes from a Debian package if it is missing. */
export async function need(program: string, debianPackage: string): Promise<string> {
  const path = await findOrInstall(
    () => findOnPath(program),
    () => installDebianPackage(debianPackage),
  );
  if (path) return path;
  throw new Error(`${program} is missing. Install it: sudo apt-get install ${debianPackage}`);
}
