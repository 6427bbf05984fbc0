/** Runs in the page: the date is `start`, until the test sets another. It outlasts a reload. */
export function calendar(start) {
  globalThis.Date = class extends Date {
    constructor(time = Date.now()) {
      super(time);
    }
    static now() {
      return Date.parse(globalThis.name || start);
    }
  };
}
