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
for (const part of Deno.args.length > 0 ? Deno.args : USUAL) {
  console.log(`\n${part}`);
  const rows: Iterable<Row> = await (await import(`./${part}.ts`)).default();
  for (const { what, measured, target, met } of rows) {
    console.log(`  ${met ? "ok    " : "MISSED"} ${what}\n         ${measured}; target: ${target}`);
    if (!met) Deno.exitCode = 1;
  }
}
