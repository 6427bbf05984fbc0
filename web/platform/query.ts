/**
 * The parameters of a query, by their names in lower case, as its writer meant them. On its way
 * through mail and chat, an address may have been escaped for HTML, percent-encoded once more,
 * given a second `?`, or followed by the end of a sentence. Of two values, the first counts.
 */
export function parametersOf(query: string): Map<string, string> {
  const plain = query
    .replace(/%(25)*(26|3[bdf])/gi, (code) => decodeURIComponent(`%${code.slice(-2)}`))
    .replace(/&(amp;)+|[?;](?=\w+=)/gi, "&")
    .replace(/([.,;:!?)\]>"'”’»]|%22|%27|%3e)+$/i, "");
  const parameters = new Map<string, string>();
  for (const [key, value] of new URLSearchParams(plain)) {
    const name = key.trim().toLowerCase();
    if (!parameters.get(name)) parameters.set(name, value.trim());
  }
  return parameters;
}
