// Each of these is sent to the page as text, so none may use anything outside itself.

/** Logs "opened" once the app shows its first screen. */
export function announceOpening() {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    console.log("opened");
  }).observe(document, { attributeFilter: ["phase"], subtree: true });
}

/**
 * Plays player 1 by key, round after round, and then lets the round end. It watches the frames of
 * the first `ms` of play, and the main thread throughout. Someone else presses the first key.
 */
export function playFor(ms) {
  const app = document.querySelector("snake-app");
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });

  let [hasBegun, steeredAt] = [false];
  function steer(isLeaving) {
    const phase = app.getAttribute("phase");
    if (!(hasBegun ||= phase !== "ready")) return;
    if (app.querySelector("dialog")) return press("Enter");
    const { board, items, players: [{ snake, moves, out, steering }] } = app.game.world;
    if (out) return isLeaving && press("Space");
    if (phase !== "ready" && moves === steeredAt) return;
    steeredAt = moves;
    const cost = (heading) => {
      const cell = board.next(snake.head, heading);
      const blocked = board.stops(cell) || board.occupancy.has(cell);
      return blocked ? 1000 : board.distance(cell, items.all[0]?.cell);
    };
    const [best] = [0, 1, 2, 3].sort((a, b) => cost(a) - cost(b));
    // Left alone, a snake soon meets a wall or a hedgehog. A long one turns into itself.
    const last = snake.length > 4 ? (steering.heading + 1) % 4 : steering.heading;
    const heading = isLeaving && phase !== "ready" ? last : best;
    if (heading !== steering.heading || phase === "ready") {
      press(["KeyW", "KeyD", "KeyS", "KeyA"][heading]);
    }
  }

  const runs = () => ["playing", "countdown"].includes(app.getAttribute("phase"));
  return new Promise((resolve) => {
    const refresh = 1000 / 60;
    let [last, drawn, due] = [0, 0, 0];
    requestAnimationFrame(function frame(now) {
      const isDone = due * refresh >= ms;
      if (last && !isDone) {
        drawn++;
        // A gap of three refreshes is three frames due, of which one was drawn in time.
        due += Math.max(1, Math.round((now - last) / refresh));
      }
      last = runs() ? now : 0;
      if (isDone && app.querySelector("dialog")) {
        return setTimeout(() => resolve({ onTime: drawn / due, longest }), 1500);
      }
      steer(isDone);
      requestAnimationFrame(frame);
    });
  });
}

/** Makes every board fill one small square in place of its picture. */
export function paintOneSquare() {
  customElements.get("snake-board").prototype.paint = function () {
    this.canvas?.getContext("2d", { alpha: false }).fillRect(0, 0, 9, 9);
  };
}

/** For each turn that a finger makes, counts the frames from the page hearing it to painting it. */
export function watchTurns() {
  const app = document.querySelector("snake-app");
  let [frames, lastFrame] = [0];
  const real = requestAnimationFrame;
  globalThis.requestAnimationFrame = (run) =>
    real((now) => {
      if (now !== lastFrame) frames++;
      run(lastFrame = now);
    });

  let [turns, heardAfter] = [0];
  addEventListener("pointermove", () => {
    if (app.game.logs[0].length > turns) heardAfter ??= frames;
    turns = app.game.logs[0].length;
  });
  globalThis.framesWaited = [];
  const pen = app.querySelector(".field canvas").getContext("2d");
  pen.fillRect = (...box) => {
    if (heardAfter !== undefined) framesWaited.push(frames - heardAfter);
    heardAfter = undefined;
    CanvasRenderingContext2D.prototype.fillRect.apply(pen, box);
  };
}

/** Makes frames come as fast as they can, each a tenth of a second after the last. */
export function hurryFrames() {
  let now = 0;
  performance.now = () => now;
  globalThis.requestAnimationFrame = (run) => void scheduler.postTask(() => run(now += 100));
}

/** Starts game after game, and lets each run into a wall. */
export async function playGames(count) {
  const app = document.querySelector("snake-app");
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  const until = async (isSo, meanwhile) => {
    while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 2, meanwhile?.()));
  };
  while (count-- > 0) {
    await until(() => !app.querySelector("dialog"), () => press("Enter"));
    await until(() => app.getAttribute("phase") !== "ready", () => press("KeyD"));
    await until(
      () => app.querySelector("dialog"),
      () => app.game.world.players[0].out && press("Space"),
    );
  }
}

/** Counts every frame and timer callback in `activity`, and keeps hold of the audio device. */
export function countActivity() {
  globalThis.activity = { frames: 0, timers: 0 };
  const kinds = { requestAnimationFrame: "frames", setTimeout: "timers", setInterval: "timers" };
  for (const [name, kind] of Object.entries(kinds)) {
    const real = globalThis[name];
    globalThis[name] = (callback, ...rest) =>
      real((...given) => (activity[kind]++, callback(...given)), ...rest);
  }
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      globalThis.audio = this;
    }
  };
}

/**
 * Sets `resumed` to the times until a saved game is laid out: from the app's first look at storage,
 * and from the start of the page's loading.
 */
export function timeResume() {
  let start;
  for (const name of ["key", "getItem"]) {
    const read = Storage.prototype[name];
    Storage.prototype[name] = function (which) {
      start ??= performance.now();
      return read.call(this, which);
    };
  }
  globalThis.resumed = new Promise((resolve) => {
    new MutationObserver(() => {
      const board = document.querySelector("snake-app[phase=paused] .field");
      if (!board?.getBoundingClientRect()) return;
      resolve({ resuming: performance.now() - start, loading: performance.now() });
    }).observe(document, { attributeFilter: ["phase"], subtree: true });
  });
}

/** Times the worst scrub, backwards to near the end, up to the frame that shows it. */
export async function timeScrub() {
  const slider = document.querySelector("input[type=range]");
  const times = [];
  for (let back = 0; back < 7; back++) {
    const start = performance.now();
    slider.value = slider.max - back * 1000;
    slider.dispatchEvent(new Event("input"));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - start);
  }
  return times;
}

/** Sets `opened` to the time from the next click to the frame that shows a list's first rows. */
export function timeOpening() {
  globalThis.opened = new Promise((resolve) => {
    addEventListener("click", async () => {
      const start = performance.now();
      do await new Promise(requestAnimationFrame); while (!document.querySelector(".entry"));
      setTimeout(() => resolve(performance.now() - start));
    }, { capture: true });
  });
}
