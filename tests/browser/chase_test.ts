import { assertEquals, assertMatch } from "../assert.ts";
import { playChase, wary } from "../core/support/players.ts";
import { browserTest, desktop } from "./harness/mod.ts";
import { Stage, WASD } from "./harness/stage.ts";

browserTest("Chase is played by touch, offline, until the monster wins", async (fixture) => {
  const play = await Stage.openOffline(fixture, "?mode=chase&seed=19");

  const opening = /any order.*grows.*monster.*contact.*Swipe/;
  assertMatch(await play.text("main"), opening);
  await play.run(2000);
  assertEquals(await play.text(".status"), "Score 0 Contacts 0 Time 0 Motion Paused");

  await play.swipe("U", { from: { x: 200, y: 120 } });
  await play.moves(5);
  assertEquals(opening.test(await play.text("main")), false);
  assertEquals(await play.text(".status"), "Score 0 Contacts 0 Time 1 Motion Up");
  assertEquals((await play.snapshot()).snakes[0].cells.length, 6);
  await play.swipe("L");
  assertMatch(await play.text(".status"), /Motion Left/);
  await play.tap("Pause");
  assertMatch(await play.text(".status"), /Motion Paused/);
  await play.tap("Resume");

  const result = await play.result();
  const { time, contacts, snakes: [{ score }] } = await play.snapshot();
  assertMatch(result, new RegExp(`monster caught you.*Score ${score} `));
  assertMatch(result, new RegExp(`Time ${Math.floor(time / 1000)} s · Contacts ${contacts}`));
  await play.tap("Play again");
  assertMatch(await play.text("main"), opening);
});

browserTest("Chase is won by keyboard at length 51", async (fixture) => {
  const moves = [];
  const rehearsal = playChase(19, (view) => (moves.push(wary(view)), moves.at(-1)));
  const play = await Stage.open(fixture, "?mode=chase&seed=19", { device: desktop(660, 740) });
  for (const run of moves.join("").match(/(.)\1*/g)) {
    await play.press(WASD[run[0]]);
    await play.moves(run.length);
  }
  assertMatch(await play.result(), /got away.*Score 45 /);
  const end = await play.snapshot();
  assertEquals([end, end.snakes[0].cells.length], [rehearsal.snapshot(), 51]);
});
