/** One line of the benchmark's report. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}

/** Rounded to a whole number. */
export function median(values: number[]): number {
  return Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
}
