// A dialog is built afresh each time it opens, so the browser cannot put the focus back by itself.

let awaited: string | undefined;

/** Has the next page to open focus the control of this name. With no name, forgets it. */
export function returnTo(name?: string): void {
  awaited = name;
}

export function isReturningTo(name: string): boolean {
  return name === awaited;
}
