/** The two parts of a link that mean something to the app. Either may be empty. */
export interface Address {
  search: string;
  hash: string;
}

/**
 * Finds the link in a pasted message. Its host does not matter, since the whole game is in the
 * link. A fragment runs to the end of the text, as mail may have broken it over several lines.
 */
export function findAddress(text: string): Address {
  const plain = unwrapped(text.replace(/\p{Cf}/gu, "").replace(/&#(0*38|x26);/gi, "&"));
  // The words before a link may have a ? or a # of their own.
  const link = plain.slice(Math.max(0, plain.search(/https?:\/\/\S*[?#]/i)));
  return {
    search: link.match(/^[^#]*?(\?[\w%;]+=[^\s#<>"]*)/)?.[1] ?? "",
    hash: link.match(/#(?:[a-z]+=|(?<=\S#)).*/is)?.[0] ?? "",
  };
}

/** Mail scanners and search engines hand out an address of their own, with the link inside it. */
function unwrapped(text: string): string {
  const inner = text.match(/https?%3A%2F%2F[^\s&]+/i)?.[0];
  try {
    return inner && /%3F|%23/i.test(inner) ? decodeURIComponent(inner) : text;
  } catch {
    return text;
  }
}
