import { build } from "../../web/build.ts";
import { SIZE_LIMITS } from "../../web/build/size.ts";
import type { Row } from "./row.ts";

const NAMES = { firstPlay: "Page, script and style for first play", offline: "Stored for offline" };

export default async function (): Promise<Row[]> {
  const { sizes } = await build();
  return Object.entries(NAMES).map(([key, what]) => ({
    what: `${what}, gzipped`,
    measured: `${sizes[key]} bytes`,
    target: `at most ${SIZE_LIMITS[key]}`,
    met: sizes[key] <= SIZE_LIMITS[key],
  }));
}
