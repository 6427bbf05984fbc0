import type { Art } from "./art.ts";
import { GARDEN_ART } from "./art/garden.ts";
import type { Look } from "./look.ts";
import type { View } from "./view.ts";

/** A bundle of art picks what a view needs of it. */
interface Bundle {
  pick(view: View, look: Look): Art[];
}

const BUNDLES = {
  twists: () => import("./art/twists.ts"),
  chase: () => import("./art/chase.ts"),
  extras: () => import("./art/extras.ts"),
} satisfies Record<string, () => Promise<Bundle>>;
type Name = keyof typeof BUNDLES;

const loaded: Partial<Record<Name, Bundle>> = {};
let wantsEffects = false;

/** Plain Classic's first picture does not wait for its effects. From now on, boards ask for them. */
export function wantEffects(): void {
  wantsEffects = true;
}

/** Fetches the art that a view needs, unless it is all there. After a failure, call it again. */
export function loadArt(view: View, look: Look): Promise<unknown> | undefined {
  const { game: { setup, world }, ghost, route } = view;
  const missing = (Object.keys(BUNDLES) as Name[]).filter((name) =>
    !loaded[name] && {
      twists: setup.twists.length > 0 || world.board.tiles.size > 0 || setup.level,
      chase: setup.mode === "chase",
      extras: (wantsEffects || ghost || route) && !isPlain(view, look),
    }[name]
  );
  if (missing.length === 0) return;
  return Promise.all(missing.map(async (name) => loaded[name] = await BUNDLES[name]()));
}

/** Whether a view is shown as plain squares, with nothing of the garden. */
export function isPlain({ game }: View, look: Look): boolean {
  return look.original && game.setup.mode === "chase";
}

/** The art for a view, as far as it has arrived. */
export function artFor(view: View, look: Look): Art[] {
  if (loaded.chase && isPlain(view, look)) return loaded.chase.pick(view, look);
  const { twists, chase, extras } = loaded;
  const arts = [twists, chase, extras].flatMap((bundle) => bundle?.pick(view, look) ?? []);
  return [GARDEN_ART, ...new Set(arts)];
}
