import { CUES } from "../../../web/sound/cues.ts";
import { nextTask } from "../../../web/platform/next_task.ts";
import { Sound } from "../../../web/sound/mod.ts";
import { bar } from "../../../web/sound/music.ts";
import "../../../web/sound/speaker.ts";
import { assert, assertEquals } from "../../assert.ts";

/** Runs a test with a Sound on a pretend device, whose clock moves only by `pass`. */
function soundTest(name, body) {
  Deno.test(name, async () => {
    const device = { state: "suspended", currentTime: 0, refuses: false, notes: 0, buzzes: 0 };
    const alarms = new Set();
    const parameter = new Proxy({}, { get: () => () => parameter });
    class Node {
      gain = parameter;
      frequency = parameter;
      context = device;
      connect = (next) => next;
      start() {}
      stop() {}
    }
    Object.assign(device, {
      destination: new Node(),
      suspend: () => Promise.resolve(device.state = "suspended"),
      resume: () => device.refuses ? Promise.reject() : Promise.resolve(device.state = "running"),
    });
    const globals = {
      AudioContext: function () {
        return device;
      },
      GainNode: Node,
      WaveShaperNode: Node,
      OscillatorNode: class extends Node {
        start = () => device.notes++;
      },
      ConstantSourceNode: class extends Node {
        stop = (time = 0) => alarms.add(Object.assign(this, { time }));
      },
    };
    // A cue waits for its file, and then for a task of its own.
    const settle = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      await nextTask();
      await nextTask();
    };
    /** Lets seconds pass, and says whether any note began in them. */
    const pass = async (seconds) => {
      await settle();
      for (let tick = 0; tick < seconds * 10 && device.state === "running"; tick++) {
        device.currentTime += 0.1;
        for (const alarm of [...alarms]) {
          if (alarm.time <= device.currentTime && alarms.delete(alarm)) alarm.onended?.();
        }
      }
      const { notes } = device;
      device.notes = 0;
      return notes > 0;
    };

    const switches = { sound: true, vibration: true };
    const sound = new Sound(() => switches);
    Object.assign(globalThis, globals);
    Object.assign(navigator, {
      vibrate: () => device.buzzes++,
      userActivation: { hasBeenActive: true },
    });
    performance.now = () => 0;
    try {
      sound.wake();
      await settle();
      assertEquals(device.state, "suspended", "a gesture alone leaves it asleep");
      await sound.loaded();
      await body({ sound, device, switches, pass });
    } finally {
      for (const name in globals) delete globalThis[name];
      delete navigator.vibrate;
      delete navigator.userActivation;
      delete performance.now;
    }
  });
}

soundTest("in play the device sleeps after 8 s of silence, and a cue wakes it", async (test) => {
  const { sound, device, switches, pass } = test;
  sound.follow(true, false);
  assertEquals([await pass(10), device.state], [false, "suspended"]);
  for (let cue = 0; cue < 3; cue++) {
    sound.play("eat");
    assertEquals([await pass(5), device.state], [true, "running"]);
  }
  assertEquals([await pass(5), device.state], [false, "suspended"]);

  switches.sound = false;
  sound.wake();
  sound.play("eat");
  assertEquals([await pass(0), device.state, device.buzzes], [false, "suspended", 4]);
});

soundTest("once play stops, the device sleeps as soon as its last cue is over", async (test) => {
  const { sound, device, pass } = test;
  sound.follow(true, false);
  sound.play("win");
  sound.follow(false, false);
  assertEquals([await pass(1.4), device.state], [true, "running"]);
  assertEquals([await pass(0.5), device.state], [false, "suspended"]);
});

soundTest("a cue that cannot be played at once is dropped", async ({ sound, device, pass }) => {
  await pass(10);
  device.refuses = true;
  sound.play("eat");
  assertEquals(await pass(1), false);

  device.refuses = false;
  sound.play("eat");
  performance.now = () => 1000;
  assertEquals([await pass(10), device.state], [false, "suspended"]);
});

soundTest("music goes on until it or the sound is switched off", async (test) => {
  const { sound, device, switches, pass } = test;
  for (const stop of [() => sound.follow(true, false), () => switches.sound = false]) {
    sound.follow(true, true);
    await pass(30);
    assertEquals([await pass(3), device.state], [true, "running"]);
    stop();
    assertEquals([await pass(10), device.state], [false, "suspended"]);
  }
});

const isPentatonic = (pitch) => [0, 2, 4, 7, 9].includes((pitch % 12 + 12) % 12);

Deno.test("eating climbs a pentatonic scale along a chain, and then stays", () => {
  const pitches = Array.from({ length: 13 }, (_, chain) => CUES.eat({ chain })[1].pitch);
  assertEquals(pitches, [7, 9, 12, 14, 16, 19, 21, 24, 26, 28, 31, 31, 31]);
});

Deno.test("the tune keeps to that scale, however far it wanders", () => {
  for (const chance of [0, 0.6]) {
    const tune = bar(0, () => chance).filter(({ at }) => at !== undefined);
    assert(tune.length >= 4 && tune.every(({ pitch }) => isPentatonic(pitch)));
  }
});
