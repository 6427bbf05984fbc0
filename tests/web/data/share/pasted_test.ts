import { parametersOf } from "../../../../web/platform/query.ts";
import { findAddress } from "../../../../web/data/share/pasted.ts";
import { assertEquals } from "../../../assert.ts";

const HOME = "https://example.org/snake/";
const LINK = `${HOME}?mode=duel&seed=5`;

Deno.test("a query is found in whatever came with it", () => {
  const texts = [
    LINK,
    "?mode=duel&seed=5",
    "example.org/snake/?mode=duel&seed=5",
    `Up for #2? Is x?y=1 true? (${LINK}). See you`,
    `<a href="${LINK.replace("&", "&amp;")}">play</a>`,
    `[play](${LINK})`,
    `“${LINK}”`,
    LINK.replace("&", "&#38;"),
    `\u200e${LINK}\r\n`,
    encodeURIComponent(LINK),
    `https://scanner.test/?url=${encodeURIComponent(LINK)}&data=1`,
  ];
  for (const text of texts) {
    const found = Object.fromEntries(parametersOf(findAddress(text).search));
    assertEquals([text, found], [text, { mode: "duel", seed: "5" }]);
  }
});

Deno.test("a fragment runs to the end, over any breaks in it", () => {
  assertEquals(findAddress(`My #1: ${HOME}#replay=ab\ncd`), { search: "", hash: "#replay=ab\ncd" });
  assertEquals(findAddress("#replay=ab?utm_source=x"), {
    search: "",
    hash: "#replay=ab?utm_source=x",
  });
  assertEquals(findAddress(`${HOME}#rep`).hash, "#rep");
});

Deno.test("other text has no address", () => {
  for (const text of ["", "Are you #1?", HOME]) {
    assertEquals(findAddress(text), { search: "", hash: "" });
  }
});
