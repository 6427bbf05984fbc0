import type { Aim, Level } from "../../core/blueprint/level.ts";
import type { Figures } from "./figures.ts";

export const HEADING = [
  "| Level | Speed | Finishes | Seconds | First aim | Second aim | Both | Nearest food |",
  "| --- | --- | --: | --: | --- | --- | --: | --: |",
].join("\n");

export const percent = (share: number) => `${Math.round(share * 100)}%`;

/** A level's line of the table in docs/levels.md. A puzzle has no figures of the model. */
export function tableRow(level: Level, figures: Figures | undefined, nearest: number): string {
  const aims = level.aims.map((aim, index) =>
    nameOf(aim) + (figures ? `: ${percent(figures.aims[index])}` : "")
  );
  const finish = figures?.finished
    ? [percent(figures.finished), Math.round(figures.seconds)]
    : [figures ? "0%" : "", ""];
  const both = figures ? percent(figures.threeStars) : "";
  const cells = [`${level.id} ${level.name}`, level.speed, ...finish, ...aims, both, nearest];
  return `| ${cells.join(" | ")} |`;
}

function nameOf(aim: Aim): string {
  return Object.values(aim).join(" ");
}
