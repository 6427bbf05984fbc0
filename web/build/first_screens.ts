/** A screen that a first visit can open on. */
export interface FirstScreen {
  name: string;
  /** Matches the query and fragment of the addresses that open it. The first match counts. */
  addresses: RegExp;
  /** One such address, which the tests open with no other script to be had. */
  example: string;
  /** What it must `import()` before it can be used, as paths from the project's folder. */
  modules: string[];
}

/** Each row's code is joined into a few files, preloaded at its addresses, and held to the limit. */
export const FIRST_SCREENS: FirstScreen[] = [
  {
    name: "Classic",
    addresses: /^\?/,
    example: "?mode=classic",
    modules: ["web/screens/play/mod.ts", "web/play/first_round.ts", "web/screens/query_link.ts"],
  },
  { name: "Home", addresses: /^$/, example: "", modules: ["web/screens/home/mod.ts"] },
];

/** What a later visit imports before its first screen, by how a key in its storage begins. */
export const STORED_NEEDS: { key: string; modules: string[] }[] = [
  { key: "snake:", modules: ["web/data/reader.ts"] },
  { key: "snake:game:", modules: ["web/play/makings.ts", "web/screens/play/duel.ts"] },
];
