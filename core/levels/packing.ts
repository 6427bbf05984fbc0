// A solution is stored with each run of dots as its length: "..U...L" is "2U3L".

export function pack(steps: string): string {
  return steps.replace(/\.+/g, (dots) => String(dots.length));
}

export function unpack(packed: string): string {
  return packed.replace(/\d+/g, (count) => ".".repeat(Number(count)));
}
