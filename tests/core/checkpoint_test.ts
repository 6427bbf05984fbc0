import { checkpointOf, leap } from "../../core/game/checkpoint.ts";
import { createBot } from "../../core/bots/mod.ts";
import { createEngine } from "../../core/game/create.ts";
import { createLevel, LEVELS, solutionOf } from "../../core/levels/mod.ts";
import { TWIST_NAMES } from "../../core/twists/catalog.ts";
import { assert, assertEquals } from "../assert.ts";
import { blendOf } from "./support/blends.ts";
import { check, games, playScript, scripts } from "./support/random_play.ts";

const stateOf = (game) => [game.status, game.snapshot(), game.hash(), game.record()];

function leapt(game, checkpoint = checkpointOf(game)) {
  return leap(game.record(), createEngine(game.setup), checkpoint);
}

/** Plays on by easy rivals, and gives a copy of the game every so often. */
function* stagesOf(game, instants, every) {
  const bots = game.logs.map((_, player) => createBot(game, player, "easy"));
  while (game.status === "playing" && game.instants < instants) {
    bots.forEach((bot, player) =>
      game.world.players[player].out || game.steer(player, bot.choose())
    );
    if (game.instants % every === every - 1) yield game.clone();
    game.step();
  }
}

Deno.test("a game that is resumed from a checkpoint has the same future", () => {
  check(100, games, scripts, scripts, (options, before, after) => {
    const game = createEngine(options);
    playScript(game, before.slice(0, 30));
    game.advance(7);
    if (game.status !== "playing") return;
    const resumed = leapt(game);
    for (const each of [game, resumed]) playScript(each, after);
    assertEquals(stateOf(resumed), stateOf(game));
  });
});

Deno.test("a checkpoint holds all that any game, twist or level keeps", () => {
  const blends = [[], ...TWIST_NAMES.map((name) => [name]), TWIST_NAMES];
  const blended = (mode, players) =>
    blends.map((twists) => ({
      mode,
      players,
      twists: blendOf(twists, mode),
      width: 14,
      height: 14,
    }));
  let tried = 0;
  for (const options of [{ mode: "chase" }, ...blended("classic", 1), ...blended("duel", 4)]) {
    for (const stage of stagesOf(createEngine({ ...options, seed: 5 }), 200, 40)) {
      assertEquals(leapt(stage)?.snapshot(), stage.snapshot(), JSON.stringify(options));
      tried++;
    }
  }
  assert(tried > 200, `only ${tried} positions`);

  for (const level of LEVELS) {
    const game = createLevel(level);
    for (const turn of solutionOf(level).slice(0, -2)) {
      if (turn !== ".") game.steer(0, turn);
      game.step();
    }
    assertEquals(leapt(game)?.snapshot(), game.snapshot(), level.id);
  }
});

Deno.test("a checkpoint that is damaged, edited or of another moment is not used", () => {
  const [earlier, game] = stagesOf(createEngine({ mode: "classic", seed: 1 }), 60, 30);
  const text = checkpointOf(game);
  const faults = [
    "",
    "null",
    "{}",
    text.slice(0, -9),
    text.replace(/"score":\d+/, '"score":999'),
    text.replace('"apple"', '"quince"'),
    checkpointOf(earlier),
  ];
  for (const fault of faults) assertEquals(leapt(game, fault), undefined, fault);
  assertEquals(stateOf(leapt(game, text)), stateOf(game));
});
