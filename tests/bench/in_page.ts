// Each of these is sent to the page as text, so none may use anything outside itself.

/** Plays player 1 by key, round after round, and watches the frames and the main thread. */
export function playFor({ ms, plays }) {
  const app = document.querySelector("snake-app");
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

  const games = new Set();
  let steeredAt;
  function steer() {
    if (app.querySelector("dialog")) return press("Enter");
    const { board, items, players: [{ snake, moves }] } = app.game.world;
    if (games.has(app.game) && moves === steeredAt) return;
    games.add(app.game);
    steeredAt = moves;
    const cost = (heading) => {
      const cell = board.next(snake.head, heading);
      const blocked = board.stops(cell) || board.occupancy.has(cell);
      return blocked ? 1000 : board.distance(cell, items.all[0]?.cell);
    };
    const [heading] = [0, 1, 2, 3].sort((a, b) => cost(a) - cost(b));
    press(["KeyW", "KeyD", "KeyS", "KeyA"][heading]);
  }

  // Frames count only while the game runs. The rest is the first key and the result card.
  const runs = () => !plays || ["playing", "countdown"].includes(app.getAttribute("phase"));
  const running = [];
  const longest = (inPlay) =>
    Math.max(
      0,
      ...tasks.filter(({ startTime }) =>
        running.some(([from, to]) => from <= startTime && startTime < to) === inPlay
      ).map(({ duration }) => duration),
    );

  return new Promise((resolve) => {
    const refresh = 1000 / 60;
    let [last, due] = [0, 0];
    requestAnimationFrame(function frame(now) {
      if (last) {
        running.push([last, now]);
        // A gap of three refreshes is three frames due, of which one was drawn in time.
        due += Math.max(1, Math.round((now - last) / refresh));
      }
      last = runs() ? now : 0;
      if (plays) steer();
      if (due * refresh < ms) return requestAnimationFrame(frame);
      const onTime = running.length / due;
      resolve({ onTime, due, inPlay: longest(true), between: longest(false), games: games.size });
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

/** Stores a game, and times the app from its first look at storage until the game is on the page. */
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
      if (!document.querySelector("snake-app[phase=paused]")) return;
      resolve(performance.now() - start);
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
