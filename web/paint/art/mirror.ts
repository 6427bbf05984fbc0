import { isGlass } from "../../../core/twists/mirror.ts";
import type { Art } from "../art.ts";
import { line } from "../shapes.ts";

/** A strip of glass, in which the twins pass through each other. */
export const mirror: Art = {
  layers: {
    ground: ({ look, world: { board } }) => ({
      paint: (pen, eachCell) =>
        eachCell((cell) => {
          if (!isGlass(board, cell)) return;
          const isPlain = look.screen || look.forced;
          pen.fillStyle = look.dark ? "#b9dcff30" : "#e6f4ffb0";
          if (!isPlain) pen.fillRect(0, 0, 1, 1);
          if ((cell + board.row(cell)) % 3 === 0 && !isPlain) {
            line(pen, look.dark ? "#fff5" : "#fff", 0.07, 0.3, 0.7, 0.7, 0.3);
          }
          pen.fillStyle = isPlain ? look.ink : "#7f9cc0";
          for (const [way, x] of [[3, 0], [1, 0.92]]) {
            if (!isGlass(board, board.beside(cell, way))) pen.fillRect(x, 0, 0.08, 1);
          }
        }),
    }),
  },
};
