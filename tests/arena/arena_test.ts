// The task as a bot's author runs it.
import { join } from "node:path";
import { fromLink } from "../../core/share/mod.ts";
import config from "../../deno.json" with { type: "json" };
import { PROJECT } from "../../web/build/files.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../assert.ts";
import { deno, run, tempFolder } from "../support/programs.ts";

const TASK = config.tasks.arena.command.split(" ").slice(1);
const SMALL = ["--width", "12", "--height", "12"];
/** No bot that answers at all is late, however busy the machine. */
const PATIENT = ["--deadline", "60000"];

/** Runs the arena from a folder that holds `files`. */
async function arena(args, files = {}) {
  await using folder = await tempFolder();
  for (const [name, text] of Object.entries(files)) {
    await Deno.writeTextFile(join(folder.path, name), text);
  }
  return await run(deno, [...TASK, ...args], { env: { INIT_CWD: folder.path } });
}

async function report(args, files) {
  const { code, stdout, output } = await arena([...args, ...SMALL, "--json"], files);
  assertEquals(code, 0, output);
  return JSON.parse(stdout);
}

const example = (name) => join(PROJECT, "docs/bots", name);

Deno.test("the manual's searching bot beats normal, and the links open its games", async () => {
  const { standings, faults, links } = await report(
    [example("searcher.ts"), "normal", "--games", "6", ...PATIENT],
  );
  assertEquals([standings.map(({ name }) => name), faults], [["searcher.ts", "normal"], []]);
  assert(standings[0].share > 0.6, `${standings[0].share}`);
  const { link, seats } = links.find(({ why }) => why.includes("win"));
  assertEquals((await fromLink(link)).snapshot().winner, seats.indexOf("searcher.ts"));
});

Deno.test("four bots with twists: seats rotate, and a second run is the same", async () => {
  const args = [
    example("greedy.ts"),
    "easy",
    "Easy",
    "normal",
    "--games=3",
    "--twists",
    "ice, Wrap",
  ];
  const [first, second] = await Promise.all(
    [1, 2].map(() => arena([...args, ...SMALL, ...PATIENT])),
  );
  assertEquals(first.stdout, second.stdout);
  assertStringIncludes(first.stdout, "4 games from seed 1, with wrap, ice");
  assertMatch(first.stdout, /^easy 2 +\d+% +\d+–\d+% +[·─]*●/m);
  assertMatch(first.stderr, /Game 4 of 4/);
});

Deno.test("a bot that throws, talks nonsense or cannot load loses, and the rest play on", async () => {
  const { standings, faults } = await report(
    ["throws.ts", "é #1.js", "broken.ts", "easy", "--games", "4", ...PATIENT],
    {
      "throws.ts": `console.log("hello");\nexport default () => { throw new TypeError("oh") };`,
      "é #1.js": `export default async () => "up";`,
      "broken.ts": `export default (;`,
    },
  );
  assertEquals(standings.map(({ wins, faults }) => [wins, faults]), [[4, 0], [0, 4], [0, 4], [
    0,
    4,
  ]]);
  const messageOf = (name) => faults.find(({ bot }) => bot === name).message;
  assertEquals(messageOf("throws.ts"), "threw TypeError: oh at throws.ts:2");
  assertEquals(messageOf("é #1.js"), `answered "up" instead of "U", "D", "L" or "R"`);
  assertMatch(messageOf("broken.ts"), /^did not load: .*broken\.ts:1/);
});

Deno.test("a bot that hangs loses each game, and the arena still ends", async () => {
  const { stdout, code } = await arena(["hangs.ts", "easy", "--games", "2", "--deadline", "20"], {
    "hangs.ts": `export default () => { for (;;); };`,
  });
  assertEquals(code, 0);
  assertStringIncludes(
    stdout,
    "hangs.ts did not answer within 20 ms\n  It lost game 1 on move 1, and 1 more",
  );
});

Deno.test("a bot that runs out of memory, or exits, takes only itself down", async () => {
  const { standings, faults } = await report([
    "hoards.ts",
    "exits.ts",
    "easy",
    "--games",
    "1",
    ...PATIENT,
  ], {
    "hoards.ts": `export default () => { for (const all = [];;) all.push(Array(1e6).fill(0.5)); };`,
    "exits.ts": `export default () => Deno.exit();`,
  });
  assertEquals([standings[0].name, standings[0].wins], ["easy", 3]);
  assertEquals(new Set(faults.map(({ message }) => message.split(":")[0])), new Set(["stopped"]));
});

Deno.test("a bot has no permissions and no seed", async () => {
  const { faults } = await report([
    "peeks.ts",
    "nameless.ts",
    "easy",
    "--games",
    "1",
    "--seed",
    "77",
    ...PATIENT,
  ], {
    "peeks.ts": `export default (game) => {
      const names = ["read", "write", "net", "env", "run", "sys", "ffi"];
      const granted = names.filter((name) => Deno.permissions.querySync({ name }).state === "granted");
      throw "seed " + game.setup.seed + ", granted: " + granted;
    };`,
    "nameless.ts": `export const choose = () => "U";`,
  });
  assertEquals(faults.slice(0, 2).map(({ message }) => message), [
    "threw seed 0, granted: ",
    "has no function as its default export",
  ]);
});
