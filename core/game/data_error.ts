/** Says why stored or shared data cannot be used, for callers to put in their own words. */
export class DataError extends Error {
  constructor(readonly reason: "damaged" | "newer" | "too large") {
    super(`the data is ${reason === "newer" ? "from a newer version" : reason}`);
  }
}

/** Any other error met while reading data, from a parser or from the engine, means damage. */
export function reasonFor(error: unknown): DataError["reason"] {
  return error instanceof DataError ? error.reason : "damaged";
}

export function ensure(isSound: boolean): void {
  if (!isSound) throw new DataError("damaged");
}
