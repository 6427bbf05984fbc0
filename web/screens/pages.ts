// These screens share much, and as one file they are smaller than as several.
export * from "./daily/mod.ts";
export * from "./options/mod.ts";
export * from "./replay/mod.ts";
export * from "./scores/mod.ts";
export * from "./settings/mod.ts";
export { togetherScreen } from "./together.ts";
