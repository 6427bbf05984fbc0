// Each of these is sent to the page as text, so none may use anything outside itself.

/** Plays player 1 by key, round after round, and watches the frames and the main thread. */
export function playFor({ ms, plays }) {
  const app = document.querySelector("snake-app");
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  let longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longest = Math.max(longest, duration);
  }).observe({ type: "longtask" });

  const games = new Set();
  let steeredAt;
  function steer() {
    if (app.querySelector("dialog")) return press("Enter");
    const { board, food, players: [{ snake, moves }] } = app.game.world;
    if (games.has(app.game) && moves === steeredAt) return;
    games.add(app.game);
    steeredAt = moves;
    const cost = (heading) => {
      const cell = board.next(snake.head, heading);
      const blocked = board.stops(cell) || board.occupancy.has(cell);
      return blocked ? 1000 : board.distance(cell, food.cells[0]);
    };
    const [heading] = [0, 1, 2, 3].sort((a, b) => cost(a) - cost(b));
    press(["KeyW", "KeyD", "KeyS", "KeyA"][heading]);
  }

  return new Promise((resolve) => {
    const refresh = 1000 / 60;
    let [start, last, frames, missed] = [0, 0, 0, 0];
    requestAnimationFrame(function frame(now) {
      start ||= last = now;
      frames++;
      // A gap of three refreshes is two frames that were not drawn in time.
      missed += Math.max(0, Math.round((now - last) / refresh) - 1);
      last = now;
      if (plays) steer();
      if (now - start < ms) return requestAnimationFrame(frame);
      const due = frames + missed;
      resolve({ onTime: frames / due, frames: due, longest, games: games.size });
    });
  });
}

/** Counts every frame and timer callback in `activity`. */
export function countActivity() {
  globalThis.activity = 0;
  for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
    const real = globalThis[name];
    globalThis[name] = (callback, ...rest) =>
      real((...given) => (globalThis.activity++, callback(...given)), ...rest);
  }
}

/** Stores a game, then times the app from its first look at storage to having that game paused. */
export function timeResume(stored) {
  if (!location.host) return;
  localStorage.setItem("snake:game:long", stored);
  let start;
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    start ??= performance.now();
    return getItem.call(this, key);
  };
  globalThis.resumed = new Promise((resolve) => {
    new MutationObserver(() => {
      const app = document.querySelector("snake-app[phase=paused]");
      if (app?.game.world.time >= 3_600_000) resolve(performance.now() - start);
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
