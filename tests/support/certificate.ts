import { join } from "node:path";
import { findOnPath, findOrInstall, installDebianPackage, mustRun } from "./programs.ts";

/** Makes a certificate for loopback, and gives the paths. No trust store is touched. */
export async function makeCertificate(folder: string) {
  const [cert, key, root] = ["cert.pem", "key.pem", "rootCA.pem"].map((name) => join(folder, name));
  if (await findOrInstall(() => findOnPath("mkcert"), () => installDebianPackage("mkcert"))) {
    const args = ["-cert-file", cert, "-key-file", key, "localhost", "127.0.0.1"];
    await mustRun("mkcert", args, { env: { CAROOT: folder } });
    return { cert, key, root };
  }

  if (!findOnPath("openssl")) throw new Error("The HTTPS tests need mkcert or openssl on PATH.");
  console.log("mkcert is not installed, so the certificate comes from openssl instead.");
  const config = join(folder, "openssl.cnf");
  await Deno.writeTextFile(
    config,
    "[req]\ndistinguished_name = name\nx509_extensions = hosts\n[name]\n" +
      "[hosts]\nsubjectAltName = DNS:localhost, IP:127.0.0.1\n",
  );
  const request = "req -x509 -newkey rsa:2048 -sha256 -nodes -subj /CN=localhost".split(" ");
  await mustRun("openssl", [...request, "-config", config, "-out", cert, "-keyout", key]);
  return { cert, key, root: cert };
}
