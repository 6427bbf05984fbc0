import { reasonFor } from "../game/data_error.ts";
import { host } from "./streams.ts";

const MESSAGES = {
  missing: "the text holds no such link",
  "cut short": "the link was cut short",
  altered: "the link was altered",
  newer: "the link was made by a newer version",
  "too large": "the game is too large for a link",
  unsupported: "links need CompressionStream, which this runtime lacks",
};

export type LinkFault = keyof typeof MESSAGES;

/** Why a link cannot be made or read. The page puts the `cause` in its own words. */
export class LinkError extends RangeError {
  constructor(override readonly cause: LinkFault) {
    super(MESSAGES[cause]);
  }
}

/** Whatever goes wrong in `work`, in a parser or in the engine, comes out as a `LinkError`. */
export async function withLinkErrors<T>(work: () => Promise<T>): Promise<T> {
  if (!host.CompressionStream) throw new LinkError("unsupported");
  try {
    return await work();
  } catch (error) {
    if (error instanceof LinkError) throw error;
    const reason = reasonFor(error);
    throw new LinkError(reason === "damaged" ? "altered" : reason);
  }
}
