import { renderUnicodeCompact } from "uqr";

interface Listening {
  port: number;
  https: boolean;
  /** This machine's network interfaces, when other devices may connect. */
  interfaces?: Pick<Deno.NetworkInterfaceInfo, "name" | "family" | "address">[];
}

/** Adapters of containers, virtual machines and VPNs, which a phone can seldom reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vmware|virtualbox|u?tun|tap|wg|tailscale)/i;

/** What the server prints once it is listening. */
export function banner(listening: Listening): string {
  const { https, interfaces } = listening;
  const local = `Snake is at ${urlOf("localhost", listening)}`;
  if (!interfaces) return `${local}\nTo play on a phone on this network, add --lan.`;

  const [best, ...others] = lanUrls(listening);
  return [
    local,
    best ? `On your network: ${best}` : "This machine has no network address for a phone to open.",
    ...others.map((other) => `             or: ${other}`),
    ...best ? [renderUnicodeCompact(best, { border: 2 })] : [],
    https
      ? "A phone can install it and play offline only if it trusts the certificate's root."
      : "Over plain HTTP a phone can play, but not install or go offline: see docs/install.md.",
  ].join("\n");
}

/** The IPv4 addresses at which another device might reach the server, the likeliest first. */
export function lanUrls(listening: Listening): string[] {
  return (listening.interfaces ?? [])
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .sort((a, b) => Number(VIRTUAL.test(a.name)) - Number(VIRTUAL.test(b.name)))
    .map(({ address }) => urlOf(address, listening));
}

function urlOf(host: string, { port, https }: Listening): string {
  return `${https ? "https" : "http"}://${host}:${port}/`;
}
