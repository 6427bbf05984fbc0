/** One line of the benchmark's report. */
export interface Row {
  what: string;
  measured: string;
  target: string;
  met: boolean;
}
