// The part of @std/assert that the tests use, with the same meanings. Where JSR can be reached,
// this whole file can become: export * from "jsr:@std/assert";
import strict from "node:assert/strict";

// deno-lint-ignore no-explicit-any
type ErrorClass = abstract new (...args: any[]) => Error;

export function assert(value: unknown, message?: string): asserts value {
  strict.ok(value, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  strict.deepEqual(actual, expected, ...(message ? [message] : []));
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  strict.notDeepEqual(actual, expected, ...(message ? [message] : []));
}

export function assertMatch(actual: string, expected: RegExp, message?: string): void {
  strict.match(actual, expected, ...(message ? [message] : []));
}

export function assertStringIncludes(actual: string, expected: string, message?: string): void {
  assert(actual.includes(expected), message ?? `Expected "${actual}" to contain "${expected}"`);
}

function checkError(error: unknown, kind?: ErrorClass, includes?: string): Error {
  if (kind) assert(error instanceof kind, `Expected a ${kind.name}, got ${error}`);
  if (includes) assertStringIncludes((error as Error).message, includes);
  return error as Error;
}

export function assertThrows(run: () => unknown, kind?: ErrorClass, includes?: string): Error {
  try {
    run();
  } catch (error) {
    return checkError(error, kind, includes);
  }
  strict.fail("Expected the function to throw");
}

export async function assertRejects(
  run: () => PromiseLike<unknown>,
  kind?: ErrorClass,
  includes?: string,
): Promise<Error> {
  try {
    await run();
  } catch (error) {
    return checkError(error, kind, includes);
  }
  strict.fail("Expected the promise to reject");
}
