// Messages as JSON. The frequent ones travel as a list of their values, which halves the traffic.
import * as v from "valibot";
import type { Hello, Report, Request } from "./messages.ts";

const LISTED = new Map([
  ["steer", ["type", "round", "command"]],
  ["turn", ["type", "player", "command"]],
  ["answer", ["type", "command"]],
  ["settled", ["type", "time", "hash", "result"]],
  ["ping", ["type", "sent"]],
  ["pong", ["type", "sent", "now"]],
]);

export function write(message: Hello | Request | Report): string {
  const values = LISTED.get(message.type)?.map((field) => Reflect.get(message, field));
  // Only a last field is ever optional.
  return JSON.stringify(values?.filter((value) => value !== undefined) ?? message);
}

/** The message that a text holds, or nothing if it is not one of that kind. */
export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
): v.InferOutput<Schema> | undefined {
  try {
    const json = JSON.parse(text);
    const fields = Array.isArray(json) && LISTED.get(json[0]);
    const message = fields
      ? Object.fromEntries(fields.map((field, at) => [field, json[at]]))
      : json;
    return v.parse(schema, message, { abortEarly: true });
  } catch {
    return undefined;
  }
}
