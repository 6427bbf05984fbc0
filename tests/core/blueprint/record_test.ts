import fc from "fast-check";
import { checkLevel } from "../../../core/blueprint/check.ts";
import { createEngine, replayOf, restore } from "../../../core/game/create.ts";
import { DataError } from "../../../core/game/data_error.ts";
import { levelOptions } from "../../../core/game/level_options.ts";
import { decodeRecord, encodeRecord } from "../../../core/game/record_text.ts";
import { createLevel, parseLevel } from "../../../core/levels/mod.ts";
import { fromLink, toLink } from "../../../core/share/mod.ts";
import { assertEquals, assertNotEquals, assertThrows } from "../../assert.ts";
import { fixtureLines } from "../support/fixtures.ts";
import { play } from "../support/picture.ts";
import { begin, drafts, SAMPLER } from "./support.ts";

const reopened = (game) => restore(decodeRecord(encodeRecord(game.record())));

Deno.test("a level's record holds all of it, so that a link needs nothing else", async () => {
  const game = play(begin("name: Ünï 🐍 / aims: moves 1 / o@.* / .... / ....", "slow"), "RR");
  const opened = await fromLink(await toLink(game, "https://example.com/"));
  assertEquals([opened.snapshot(), opened.hash()], [game.snapshot(), game.hash()]);
  assertEquals([opened.snapshot().stars, opened.snapshot().time], [2, 440]);
});

Deno.test("stored games of levels play to the same end, whatever the Journey has become", () => {
  const games = fixtureLines("level_records_v2.jsonl");
  assertNotEquals(games.length, 0);
  for (const { name, record, stars, score, head } of games) {
    const { snakes: [snake], ...end } = restore(decodeRecord(record)).snapshot();
    assertEquals([end.stars, snake.score, snake.cells[0]], [stars, score, head], name);
  }
});

Deno.test("the hash tells two goals on one board apart", () => {
  const board = "o@** / .... / ....";
  assertNotEquals(begin(`goal: eat 1 / ${board}`).hash(), begin(`goal: eat 2 / ${board}`).hash());
});

Deno.test("playing a record short of its last move takes back a crash, and what an aim counted", () => {
  const game = play(begin("speed: step / aims: turns 1 / o@.* / .... / ...."), "DR");
  const before = game.snapshot();
  const replay = replayOf(play(game, "DD").record());
  replay.seek(before.time);
  assertEquals([game.status, replay.game.snapshot()], ["lost", before]);
});

Deno.test("a shield that stops the monster between two moves leaves the record true", () => {
  const game = play(begin("monster: fast / ..... / o@S.. / ..M.. / ....*"), "R");
  game.step();
  assertEquals([game.snapshot().time, game.snapshot().notes.saved0], [225, 225]);
  play(game, "U");
  assertEquals(reopened(game).snapshot(), game.snapshot());
});

Deno.test("a record's level has to be readable, and to agree with the rest of its setup", () => {
  const options = levelOptions(parseLevel(SAMPLER));
  const open = (change) => () => createEngine({ ...options, ...change });
  assertThrows(open({ width: 12 }), RangeError, "width");
  assertThrows(open({ twists: [] }), RangeError, "twists");
  assertThrows(open({ mode: "duel" }), RangeError, "mode");
  assertThrows(open({ level: SAMPLER.replace("@", ".") }), RangeError, "start");
  assertThrows(open({ level: `gravity: on\n${SAMPLER}` }), DataError, "newer");
});

/** Boards that are mostly ground, with the start in the top row, and a key, portals or a burrow. */
const playable = drafts(`${".".repeat(60)}##**%~^>v<gGXxA!m$SWNT-M`)
  .map(({ board: [top, ...rows], goal: { count }, ...draft }) => ({
    ...draft,
    goal: { kind: ["survive", "eat", "burrow", "eat"][count % 4], count: count % 9 + 1 },
    aims: [{ kind: "turns", count: 5 }],
    board: [top.replace(/^.../, ["@a.", "P@P", "@aU", "@a."][count % 4]), ...rows],
  }))
  .filter((level) => {
    try {
      checkLevel(level);
      return true;
    } catch {
      return false;
    }
  });

Deno.test("any level, played anyhow, is the same game as its clone and its record", () => {
  const turns = fc.array(fc.nat(2), { minLength: 60, maxLength: 60 });
  fc.assert(
    fc.property(playable, turns, (level, turns) => {
      const game = createLevel(level);
      for (const turn of turns) {
        const clone = game.clone();
        const safe = game.moves(0).filter(({ safe }) => safe);
        for (const each of [game, clone]) {
          if (safe.length > 0) each.steer(0, safe[turn % safe.length].direction);
          each.step();
        }
        assertEquals(clone.hash(), game.hash());
        if (game.status !== "playing") break;
      }
      assertEquals(reopened(game).hash(), game.hash());
    }),
    { numRuns: 60 },
  );
});
