import { resolve } from "node:path";

/** Reads the two PEM files, or throws a one-line error that names the one at fault. */
export async function readCertificate(
  paths: { cert: string; key: string },
): Promise<Deno.TlsCertifiedKeyPem> {
  return {
    cert: await readPem("--cert", paths.cert, "CERTIFICATE"),
    key: await readPem("--key", paths.key, "PRIVATE KEY"),
  };
}

async function readPem(flag: string, path: string, kind: string): Promise<string> {
  const text = await Deno.readTextFile(resolve(typedIn(), path)).catch((error: Error) => {
    const reason = error instanceof Deno.errors.NotFound ? "no such file" : error.message;
    throw new Error(`Cannot read ${flag} ${path}: ${reason}.`);
  });
  if (text.includes(`${kind}-----`)) return text;
  throw new Error(`${flag} ${path} holds no PEM ${kind.toLowerCase()}.`);
}

/** `deno task` moves to the project's folder, and notes where the command was typed. */
function typedIn(): string {
  const allowed = Deno.permissions.querySync({ name: "env", variable: "INIT_CWD" });
  return allowed.state === "granted" && Deno.env.get("INIT_CWD") || ".";
}
