// The latest seat's token is kept twice: for this tab, so that each tab is a player of its own, and
// for the browser, so that a phone which has closed the tab can scan the code and sit down again.

const KEY = "snake-seat";

export function keepToken(code: string, token: string): void {
  attempt(() => sessionStorage.setItem(KEY, `${code} ${token}`));
  attempt(() => localStorage.setItem(KEY, `${code} ${token}`));
}

export function tokensFor(code: string): { token?: string; spare?: string } {
  const readFrom = (storage: Storage) => {
    const [room, token] = storage.getItem(KEY)?.split(" ") ?? [];
    return room === code ? token : undefined;
  };
  return {
    token: attempt(() => readFrom(sessionStorage)),
    spare: attempt(() => readFrom(localStorage)),
  };
}

/** Without storage, a seat outlasts a dropped link but not a reload. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
