import { tellPassages } from "../pieces/passage.ts";
import { isBare, tilesOf } from "../pieces/sites.ts";
import { turnOf } from "../pieces/turns.ts";
import { putItem } from "../state/place.ts";
import type { Twist } from "../state/rules.ts";
import type { World } from "../state/world.ts";
import { obey } from "../twists/arrows.ts";
import type { TwistName } from "../twists/catalog.ts";
import { crate, cratesOn, mark, push } from "../twists/crates.ts";
import { swing } from "../twists/gates.ts";
import { slide } from "../twists/ice.ts";
import { unlock } from "../twists/keys.ts";
import { blasts, isInBlast, minesOn } from "../twists/mines.ts";
import { TWIST_RULES } from "../twists/mod.ts";
import { ripen } from "../twists/order.ts";
import { harmless } from "../twists/peaceful.ts";
import { empowered } from "../twists/powers.ts";
import type { Drawing } from "./drawing.ts";
import { NEVER } from "./pieces.ts";

/** The turns from lighting a drawn mine to its blast. */
const FUSE = 6;

/** The twists of a level, in their order. What is only drawn behaves as ever, but no more comes. */
export function twistsOf(drawing: Drawing): Twist[] {
  const homes = drawing.cellsOf("crate");
  const drawn: Partial<Record<TwistName, Twist>> = {
    portals: passages,
    arrows: afterwards((world) => obey(world, world.players[0])),
    ice: afterwards((world) => slide(world, world.players[0])),
    gates: afterwards(swing),
    keys: afterwards(unlock),
    order: afterwards(ripen),
    crates: pushing(homes),
    mines: blasts,
    powers: empowered,
  };
  // A level has its own goal, so it takes only that half of the twist.
  const named = { ...TWIST_RULES, peaceful: harmless };
  const twists = drawing.twists()
    .flatMap((name) => drawing.level.twists.includes(name) ? named[name] : drawn[name] ?? []);
  return drawing.cellsOf("mine").length > 0 ? [...twists, afterwards(lightMines)] : twists;
}

function afterwards(stage: (world: World) => void): Twist {
  return (base) => ({
    after(world) {
      base.after(world);
      stage(world);
    },
  });
}

const passages: Twist = (base) => ({
  move(world) {
    tellPassages(world, "portal");
    base.move(world);
  },
});

/** While there are fewer crates than marks, one comes back at the first of `homes` that is bare. */
function pushing(homes: number[]): Twist {
  return (base) => ({
    eat(world) {
      push(world);
      base.eat(world);
    },
    after(world) {
      base.after(world);
      if (cratesOn(world).length >= tilesOf(world.board, mark).length) return;
      const home = homes.find((cell) => isBare(world, cell));
      if (home !== undefined) putItem(world, crate, home, 0);
    },
  });
}

function lightMines(world: World): void {
  const { board, players } = world;
  for (const tile of minesOn(board)) {
    const isLit = players.some(({ snake }) => isInBlast(board, tile.cell, snake.head));
    if (isLit && tile.value === NEVER) board.lay({ ...tile, value: turnOf(world) + FUSE });
  }
}
