import type { ByteReader } from "./bytes.ts";
import { CommandLog } from "./command_log.ts";
import { readRun } from "./command_reader.ts";
import { ensure } from "./data_error.ts";
import type { Setup } from "./options.ts";
import { actionOf, type GameRecord, packCommand, SLOWER } from "./record.ts";
import { checkLimits } from "./record_limits.ts";
import { V1_ACTIONS } from "./record_writer.ts";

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
    width: V1_ACTIONS,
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
