/** `width = 3`, `"height": 2` or `int width = 3;`, with whatever joins it to the next. */
const SIDE = /(?:\b(?:int|const|let|var) +)?["“]?\b(width|height)["”]? *[=:]\s*([^\s,;}]+)[,;]?/gi;
/** The problem's own call, `SnakeGame(3, 2, [[1,2]])`, or the same arguments as a list. */
const CALL =
  /(?:Snake\w*\(|\[)\s*(\d+)\s*,\s*(\d+)\s*,\s*(\[(?:\s*\[[^[\]]*\]\s*,?)*\s*\])\s*[\])]/;
const WORDS_BEFORE = /^[\s{,]*((?:example *\d*|input|given|and)\b[\s:,]*)*/i;

export interface Example {
  width?: string;
  height?: string;
  food: string;
}

/**
 * Splits a whole example, such as `width = 3, height = 2, food = [[1,2],[0,1]]`, into the form's
 * fields. Text that gives no size, or gives a side twice, is no example.
 */
export function readExample(text: string): Example | undefined {
  const sides = [...text.matchAll(SIDE)]
    .map(([, name, value]) => [name.toLowerCase(), value.replace(/^["“]|["”.]$/g, "")]);
  if (sides.length === 0) {
    const [, width, height, food] = text.match(CALL) ?? [];
    // Among pairs, the same shape is a list that has lost a bracket.
    const isCall = food && /Snake|^\s*(\[\s*)?\[[^[\]]*\[\s*[[\]]/.test(text);
    return isCall ? { width, height, food } : undefined;
  }
  const size = Object.fromEntries(sides);
  if (Object.keys(size).length < sides.length) return;
  const rest = text.replace(SIDE, "");
  const food = (/^\s*\{/.test(rest) ? rest.replace(/\}\s*$/, "") : rest)
    .replace(WORDS_BEFORE, "")
    .replace(/^(?:\S+ +)?"?foods?"? *[=:]\s*/i, "");
  return { ...size, food: food.trimEnd().replace(/[,;.]$/, "") };
}
