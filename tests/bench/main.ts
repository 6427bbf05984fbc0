// Runs the benchmark, or only the parts named: deno task bench engine browser
import { cpus } from "node:os";
import type { Row } from "./row.ts";

const USUAL = [
  "engine",
  "differential",
  "browser",
  "frames",
  "memory",
  "startup",
  "size",
  "rival",
  "twists",
  "autopilot",
  "levels",
  "rooms",
];
const PARTS = [...USUAL, "lighthouse"];

const unknown = Deno.args.find((name) => !PARTS.includes(name));
if (unknown) {
  console.error(`There is no part "${unknown}". The parts are: ${PARTS.join(", ")}.`);
  Deno.exit(2);
}

const load = Deno.loadavg()[0].toFixed(1);
console.log(`${cpus()[0].model}, ${cpus().length} cores, load ${load}, Deno ${Deno.version.deno}`);
// `engine` must come first: once other parts have run every twist, the compiler has stopped
// specialising this engine for plain games, but not the release that it is compared with.
const chosen = Deno.args.length > 0 ? PARTS.filter((part) => Deno.args.includes(part)) : USUAL;
for (const part of chosen) {
  console.log(`\n${part}`);
  const rows: Iterable<Row> = await (await import(`./${part}.ts`)).default();
  for (const { what, measured, target, met } of rows) {
    console.log(`  ${met ? "ok    " : "MISSED"} ${what}\n         ${measured}; target: ${target}`);
    if (!met) Deno.exitCode = 1;
  }
}
