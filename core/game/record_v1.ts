import { type ByteReader, jsonBytes, varint } from "./bytes.ts";
import { CommandLog } from "./command_log.ts";
import { readRun, writeRun } from "./command_text.ts";
import { ensure } from "./data_error.ts";
import type { Setup } from "./options.ts";
import { actionOf, type GameRecord, packCommand, SLOWER, stampOf } from "./record.ts";
import { checkLimits } from "./record_limits.ts";

// Version 1 has both players' commands in one run, each `instant * 16 + player * 8 + action`. It is
// still written, since a game keeps the version that it was begun in.

const WIDTH = 16;

export function writeVersion1(header: unknown[], commands: GameRecord["commands"]): string {
  const merged = commands.flatMap((list, player) =>
    Array.from(list, (command) => stampOf(command) * WIDTH + player * 8 + actionOf(command))
  );
  const { kinds, bytes } = writeRun(
    Int32Array.from(merged.sort((a, b) => (a >> 4) - (b >> 4))),
    WIDTH,
  );
  return varint(merged.length) + varint(kinds) + jsonBytes(header) + bytes;
}

export function readVersion1(
  reader: ByteReader,
  instants: number,
  readSetup: (header: unknown[]) => Setup,
): Pick<GameRecord, "setup" | "commands"> {
  const [count, kinds] = [reader.varint(), reader.varint()];
  const setup = readSetup(reader.json() as unknown[]);
  checkLimits({ commands: count });
  const run = readRun(reader, {
    count,
    kinds,
    width: WIDTH,
    lastStamp: instants,
    lastAction: SLOWER,
  });
  ensure(setup.players <= 2);
  const logs = Array.from({ length: setup.players }, () => new CommandLog());
  for (let index = 0; index < count; index++) {
    const command = run[index];
    const player = (command >> 3) & 1;
    ensure(player < logs.length);
    logs[player].push(packCommand(command >> 4, actionOf(command)));
  }
  return { setup, commands: logs.map((log) => log.from(0)) };
}
