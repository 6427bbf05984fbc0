// Bytes travel here as "binary strings", one character a byte, which is what btoa and atob take.

// Every JavaScript host has these two, though the language's own types do not list them.
declare function btoa(bytes: string): string;
declare function atob(text: string): string;

export function toBase64Url(bytes: string): string {
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): string {
  return atob(text.replaceAll("-", "+").replaceAll("_", "/"));
}
