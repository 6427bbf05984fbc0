import { type FeatId, feats } from "./feats.ts";
import { lockedPrizes, type Prize, PRIZES } from "./prizes.ts";
import type { Store } from "./store.ts";

/** What has been earned, and not yet told to the player. */
export interface Occasion {
  feats: FeatId[];
  /** One at a time, so that each has its moment. */
  prize?: Prize;
  /** What the `announced` setting becomes once this has been shown. */
  announced: string[];
}

export function occasionFor(store: Store): Occasion | undefined {
  const { announced } = store.settings;
  const isNew = ({ id }: { id: string }) => !announced.includes(id);
  const done = feats(store).filter((feat) => feat.isDone && isNew(feat)).map(({ id }) => id);
  const locked = lockedPrizes(store);
  const prize = PRIZES.find((prize) => isNew(prize) && !locked.includes(prize));
  if (!prize && done.length === 0) return;
  return { feats: done, prize, announced: [...announced, ...done, ...prize ? [prize.id] : []] };
}
