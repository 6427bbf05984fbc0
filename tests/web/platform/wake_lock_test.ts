import { keepAwake } from "../../../web/platform/wake_lock.ts";
import { assertEquals } from "../../assert.ts";

Deno.test("one lock serves all who want it, and comes back after the system took it", async () => {
  const locks = [];
  const request = () => {
    const lock = { released: false, release: () => lock.released = true };
    locks.push(lock);
    return Promise.resolve(lock);
  };
  const held = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    return locks.filter(({ released }) => !released).length;
  };
  navigator.wakeLock = { request };
  try {
    keepAwake("game", true);
    keepAwake("replay", true);
    keepAwake("game", false);
    assertEquals(await held(), 1);
    locks[0].release();
    dispatchEvent(new Event("visibilitychange"));
    assertEquals(await held(), 1);
    keepAwake("replay", false);
    assertEquals(await held(), 0);

    keepAwake("game", true);
    keepAwake("game", false);
    assertEquals([await held(), locks.length], [0, 3], "one that comes too late is let go");
  } finally {
    delete navigator.wakeLock;
  }
});
