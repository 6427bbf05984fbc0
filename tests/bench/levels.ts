// Prints the table of docs/levels.md, and holds it to the Journey's standards.
import { LEVELS } from "../../core/levels/mod.ts";
import { modelFigures, nearestStars } from "../solver/figures.ts";
import { REAL_TIME, standards } from "../solver/standards.ts";
import { HEADING, tableRow } from "../solver/table.ts";
import type { Row } from "./row.ts";

const TRIES = 100;

export default function levels(): Row[] {
  const figures = new Map(REAL_TIME.map((level) => [level, modelFigures(level, TRIES)]));
  console.log(HEADING);
  for (const level of LEVELS) console.log(tableRow(level, figures.get(level), nearestStars(level)));
  return standards([...figures.values()].map(({ finished }) => finished));
}
