import { parseArgs } from "node:util";

export interface Flags {
  port: number;
  lan: boolean;
  help: boolean;
  /** The paths of the PEM files, for HTTPS. */
  tls?: { cert: string; key: string };
  /** Other sites whose pages may use the rooms. */
  origins: string[];
  proxyHeader?: string;
}

export const FLAG_HELP = `\
  --port N             Listen on port N (8000 by default; 0 takes any free port)
  --lan                Let other devices on the network connect, and print a QR code
  --cert FILE          Serve HTTPS with this PEM certificate (needs --key)
  --key FILE           The certificate's PEM private key
  --origin URL         Let pages of that site use the rooms too (may be repeated)
  --proxy-header NAME  Behind a proxy: take each player's address from this header
  -h, --help           Show this help`;

const OPTIONS = {
  port: { type: "string" },
  lan: { type: "boolean" },
  cert: { type: "string" },
  key: { type: "string" },
  origin: { type: "string", multiple: true },
  "proxy-header": { type: "string" },
  help: { type: "boolean", short: "h" },
} as const;

/** Throws a one-line error that names the flag at fault. */
export function parseFlags(args: string[]): Flags {
  // npm needs a "--" before flags, so people type one, and `deno task` passes it on.
  args = args.filter((arg) => arg !== "--");
  // Strict parsing would find the same faults, but words them over several lines.
  const { values, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === "positional") throw new Error(`Unexpected "${token.value}". Try --help.`);
    if (token.kind === "option") checkOption(token);
  }
  const { port = "8000", cert, key } = values as Record<string, string | undefined>;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  if (!cert !== !key) throw new Error(cert ? "--cert needs --key too." : "--key needs --cert too.");
  const tls = cert && key ? { cert, key } : undefined;
  const origins = (values.origin as string[] ?? []).map(originOf);
  const proxyHeader = values["proxy-header"] as string | undefined;
  if (proxyHeader && !/^[\w-]+$/.test(proxyHeader)) {
    throw new Error(`--proxy-header must be a name such as X-Real-IP, not "${proxyHeader}".`);
  }
  return { port: Number(port), lan: !!values.lan, help: !!values.help, tls, origins, proxyHeader };
}

function originOf(address: string): string {
  const url = URL.parse(address);
  if (url && /^https?:$/.test(url.protocol)) return url.origin;
  throw new Error(`--origin must be an address such as https://example.com, not "${address}".`);
}

function checkOption({ name, rawName, value }: { name: string; rawName: string; value?: string }) {
  if (!Object.hasOwn(OPTIONS, name)) throw new Error(`Unknown flag ${rawName}. Try --help.`);
  if (OPTIONS[name as keyof typeof OPTIONS].type === "boolean") {
    if (value !== undefined) throw new Error(`${rawName} takes no value, but got "${value}".`);
  } else if (!value || value.startsWith("--")) {
    throw new Error(`${rawName} needs a value. Try --help.`);
  }
}
