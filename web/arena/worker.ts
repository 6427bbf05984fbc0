// The inside of a bot's worker.
import { Console } from "node:console";
import { basename } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { type Direction, DIRECTIONS } from "../../core/base/grid.ts";
import type { Engine } from "../../core/game/engine.ts";
import { giveCommands } from "../../core/game/replay.ts";
import type { Game } from "../../core/mod.ts";
import { openFromNotes } from "./draws.ts";
import type { Answer, Question } from "./messages.ts";

type Choose = (game: Game, player: number) => unknown;

const reply = (answer: Answer) => process.stdout.write(`${JSON.stringify(answer)}\n`);

export async function serve(load: () => Promise<{ default?: unknown }>): Promise<unknown> {
  // Standard output is for the answers.
  globalThis.console = new Console(process.stderr) as typeof console;
  let choose: unknown;
  try {
    choose = (await load()).default;
  } catch (error) {
    return reply({ fault: `did not load: ${describe(error)}` });
  }
  if (typeof choose !== "function") {
    return reply({ fault: "has no function as its default export" });
  }
  reply({});

  const follow = follower();
  for await (const line of createInterface({ input: process.stdin })) {
    const question: Question = JSON.parse(line);
    reply(await ask(choose as Choose, follow(question).clone(), question.player));
  }
}

/** Keeps a copy of the game in step with the arena's. */
function follower(): (question: Question) => Engine {
  let game: Engine;
  const draws: number[] = [];
  const commands: number[][] = [];
  return (news) => {
    for (const draw of news.draws) draws.push(draw);
    news.commands.forEach((fresh, player) => (commands[player] ??= []).push(...fresh));
    if (news.setup) game = openFromNotes(news.setup, draws);
    while (game.instants < news.instants) {
      giveCommands(game, commands);
      game.step();
    }
    return game;
  };
}

async function ask(choose: Choose, game: Game, player: number): Promise<Answer> {
  try {
    const direction = await choose(game, player) as Direction;
    if (DIRECTIONS.includes(direction)) return { direction };
    const shown = Deno.inspect(direction, { depth: 1, breakLength: Infinity }).slice(0, 60);
    return { fault: `answered ${shown} instead of "U", "D", "L" or "R"` };
  } catch (error) {
    return { fault: `threw ${describe(error)}` };
  }
}

/** One line, with the place in the bot's own code where there is one. */
function describe(error: unknown): string {
  const engine = new URL("../../core/", import.meta.url).href;
  const places = `${(error as Error)?.stack}`.match(/file:\S+?:\d+(?=:\d)/g) ?? [];
  const place = places.find((url) => !url.startsWith(engine) && !url.startsWith(import.meta.url));
  const [message] = String(error).split("\n");
  return place ? `${message} at ${decodeURIComponent(basename(place))}` : message;
}
