import { banner, lanUrls } from "./banner.ts";
import { readCertificate } from "./certificate.ts";
import { FLAG_HELP, type Flags, parseFlags } from "./flags.ts";
import { createHandler, readFrom } from "./handler.ts";
import { serveRooms } from "./rooms/mod.ts";

/**
 * The server's command line, shared by the checkout and the packaged release.
 * `findSite` gives the folder to serve, and is called only once the flags are known to be good.
 */
export async function runServer(
  command: string,
  findSite: () => string | Promise<string>,
): Promise<void> {
  try {
    const flags = parseFlags(Deno.args);
    if (flags.help) {
      return console.log(`Serves Snake.\n\nUsage: ${command} [flags]\n\n${FLAG_HELP}`);
    }
    const certificate = flags.tls && await readCertificate(flags.tls);
    listen(flags, await findSite(), certificate);
  } catch (error) {
    console.error((error as Error).message);
    Deno.exit(1);
  }
}

function listen(flags: Flags, site: string, certificate?: Deno.TlsCertifiedKeyPem): void {
  const { origins, proxyHeader } = flags;
  let { port } = flags;
  // Asked afresh each time, since a laptop may have joined another network.
  const listening = () => ({
    port,
    https: !!certificate,
    interfaces: flags.lan ? Deno.networkInterfaces() : undefined,
  });
  const rooms = serveRooms({ origins, proxyHeader, lanAddress: () => lanUrls(listening())[0] });
  const files = createHandler(readFrom(site));
  try {
    Deno.serve({
      hostname: flags.lan ? "0.0.0.0" : "127.0.0.1",
      port,
      ...certificate,
      onListen(address) {
        port = address.port;
        console.log(banner(listening()));
      },
    }, (request, { remoteAddr }) => rooms(request, remoteAddr.hostname) ?? files(request));
  } catch (error) {
    throw new Error(explain(error as Error, flags));
  }
}

function explain(error: Error, { port, tls }: Flags): string {
  if (error instanceof Deno.errors.AddrInUse) {
    return `Port ${port} is already in use. Choose another with --port.`;
  }
  if (tls && error.message.includes("KeyMismatch")) {
    return `--key ${tls.key} is not the key of --cert ${tls.cert}.`;
  }
  const using = tls ? ` with --cert ${tls.cert} and --key ${tls.key}` : "";
  return `Cannot listen on port ${port}${using}: ${error.message}`;
}
