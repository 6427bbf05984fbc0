import { build } from "../../web/build.ts";
import type { Row } from "./row.ts";

export default async function (): Promise<Row[]> {
  return (await build()).downloads.map(({ name, bytes, limit }) => ({
    what: `${name}, gzipped`,
    measured: `${bytes} bytes`,
    target: `at most ${limit}`,
    met: bytes <= limit,
  }));
}
