/** Unlike `crypto.randomUUID`, this works on an insecure origin. */
export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
