/** A part of the app could not be fetched. Nothing is wrong with the game that wanted it. */
export class NotLoaded extends Error {}

export function fetched<T>(part: Promise<T>): Promise<T> {
  return part.catch(() => Promise.reject(new NotLoaded()));
}
