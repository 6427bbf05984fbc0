/** Whether a host's name means this machine, and so is of no use to another. */
export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])$/.test(hostname);
}

/** The address of a room's socket, under that of the app or of a room server. */
export function socketAddress(base: string, code: string): string {
  return new URL(`rooms/${code}`, base).href.replace(/^http/, "ws");
}
