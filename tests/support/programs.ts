// Running other programs from a test.
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { PROJECT } from "../../web/build/files.ts";

export const deno = Deno.execPath();

/** What `deno task serve` runs. Started directly, it is one process, which a test can stop. */
export const SERVE = config.tasks.serve.command.split(" ").slice(1);

export interface Outcome {
  code: number;
  stdout: string;
  stderr: string;
  output: string;
}

type Options = Pick<Deno.CommandOptions, "cwd" | "env">;

function command(program: string, args: string[], { cwd = PROJECT, env }: Options) {
  return new Deno.Command(program, {
    args,
    cwd,
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", ...env },
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  });
}

/** Runs a program to its end. */
export async function run(
  program: string,
  args: string[],
  options: Options = {},
): Promise<Outcome> {
  const result = await command(program, args, options).output();
  const [stdout, stderr] = [result.stdout, result.stderr].map((b) => new TextDecoder().decode(b));
  return { code: result.code, stdout, stderr, output: stdout + stderr };
}

/** Runs a program that has to succeed, and gives what it printed. */
export async function mustRun(program: string, args: string[], options: Options = {}) {
  const { code, stdout, output } = await run(program, args, options);
  if (code !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${code}:\n${output}`);
  return stdout;
}

/** Runs Deno with `args` until it has printed a URL, and then text that matches `until`. */
export async function startServer(args: string[], options: Options & { until?: RegExp } = {}) {
  const child = command(deno, args, options).spawn();
  const errors = new Response(child.stderr).text();
  let printed = "";
  let url: string | undefined;
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    printed += text;
    url = printed.match(/(https?:\/\/\S+)\n/)?.[1];
    if (url && (options.until?.test(printed) ?? true)) break;
  }
  if (!url) throw new Error(`The server printed no URL:\n${printed}${await errors}`);

  let stopped: Promise<unknown> | undefined;
  const stop = async () => {
    if (!stopped) child.kill();
    await (stopped ??= Promise.all([child.status, errors]));
  };
  return { url, printed, stop, [Symbol.asyncDispose]: stop };
}

/** A folder that is removed at the end of the block: `await using folder = await tempFolder()`. */
export async function tempFolder() {
  const path = await Deno.makeTempDir({ prefix: "snake-" });
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

export function findOnPath(name: string): string | undefined {
  const file = Deno.build.os === "windows" ? `${name}.exe` : name;
  return Deno.env.get("PATH")?.split(delimiter).map((folder) => join(folder, file))
    .find((path) => existsSync(path));
}

/** Gives what `find` finds, after `install` if need be. Test files that run together take turns. */
export async function findOrInstall<T>(
  find: () => T | undefined,
  install: () => Promise<unknown>,
): Promise<T | undefined> {
  // A program is on the path some time before it works, so looking waits for the lock too.
  const lock = join(tmpdir(), `snake-install-${Deno.uid()}.lock`);
  using turn = await Deno.open(lock, { create: true, write: true });
  await turn.lock(true);
  if (!find()) await install();
  return find();
}

/** Gives nothing where it cannot try: that takes root, and apt. */
export async function installDebianPackage(name: string): Promise<Outcome | undefined> {
  if (Deno.uid() !== 0 || !findOnPath("apt-get")) return undefined;
  console.log(`Installing Debian's ${name} for the tests`);
  await run("apt-get", ["update"]);
  return await run(
    "apt-get",
    ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120", name],
    { env: { DEBIAN_FRONTEND: "noninteractive" } },
  );
}
