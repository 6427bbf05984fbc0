// The picture of a day's result: the board as the game left it, beside the score and the medal.
import { createEngine, restore } from "../../../core/game/create.ts";
import { boardOf } from "../../../core/game/daily_board.ts";
import { medalFor } from "../../../core/game/daily_medals.ts";
import { challengeOf } from "../../../core/game/daily_version.ts";
import { decodeRecord } from "../../../core/game/record_text.ts";
import type { Best } from "../../data/types.ts";
import { paintFigures } from "../../paint/lettering.ts";
import { loadArt } from "../../paint/load.ts";
import type { Look } from "../../paint/look.ts";
import { Painter } from "../../paint/painter.ts";
import { dot, paintPicture, type Picture } from "../../paint/picture.ts";
import { at } from "../../paint/shapes.ts";
import { pictureLines, type Report } from "../../text/daily.ts";

const SIDE = 1080;
const BOARD_WIDTH = 560;
const MARGIN = 50;
/** The middle of the room beside the board. */
const COLUMN = (SIDE + MARGIN + BOARD_WIDTH) / 2;

const METALS = {
  bronze: ["#e9a36c", "#b8692e"],
  silver: ["#d3dde6", "#8c9bab"],
  gold: ["#ffd43b", "#dd9a00"],
  none: ["#fffef8", "#b5e06b"],
};

export async function paintResult(
  best: Best,
  report: Report,
  look: Look,
): Promise<{ canvas: HTMLCanvasElement; file?: File }> {
  const board = await paintBoard(best, look);
  const pen = newPen(SIDE, SIDE);
  pen.fillStyle = "#1f4d2b";
  pen.fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(board, MARGIN, (SIDE - board.height) / 2);

  const write = (text: string, y: number, size: number, colour = "#fff") =>
    at(pen, COLUMN, y, 0, 1, () => paintFigures(pen, text, size, colour));
  const metal = medalFor(report.score, report.targets);
  const [title, day, ...facts] = pictureLines(report);
  write(title, 130, 72, "#b5e06b");
  write(day, 205, 48);
  at(pen, COLUMN, 560, 0, 320, () => paintPicture(pen, medalPicture(metal)));
  write(String(report.score), 560, 140, "#33230a");
  facts.forEach((fact, line) => write(fact, 800 + 70 * line, 48));

  const blob = await new Promise<Blob | null>((resolve) => pen.canvas.toBlob(resolve));
  const file = blob && new File([blob], `snake-${report.date}.png`, { type: blob.type });
  return { canvas: pen.canvas, file: file ?? undefined };
}

async function paintBoard({ record, setup, context }: Best, look: Look) {
  const game = record
    ? restore(decodeRecord(record))
    : createEngine(boardOf(challengeOf(context.daily!, setup)));
  const view = { game, stepping: true };
  // Without its art the board is still a board.
  await loadArt(view, look)?.catch(() => {});
  const pen = newPen(BOARD_WIDTH, Math.round(BOARD_WIDTH * setup.height / setup.width));
  new Painter(pen, view, { ...look, calm: true }).paint(view, 0);
  return pen.canvas;
}

function medalPicture(metal?: keyof typeof METALS): Picture {
  const [face, rim] = METALS[metal ?? "none"];
  const ribbon: Picture["parts"] = [["#3f6df6", "M12-85h30L15-30h-30z"], [
    "#f0443a",
    "M-42-85h30L15-30h-30z",
  ]];
  return { parts: [...metal ? ribbon : [], [rim, dot(0, 0, 50)], [face, dot(0, 0, 42)]] };
}

function newPen(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}
