// Deno, Node and browsers all have these, though the language's own types do not list them.

export interface Reader {
  read(): Promise<{ done: true } | { done: false; value: Uint8Array }>;
  cancel(): Promise<void>;
}

interface Source {
  pull(sink: { enqueue(bytes: Uint8Array): void; close(): void }): void;
}

type Filter = new (format: "deflate" | "deflate-raw") => object;

interface Streams {
  ReadableStream: new (source: Source) => { pipeThrough(filter: object): { getReader(): Reader } };
  CompressionStream: Filter;
  DecompressionStream: Filter;
}

export const host = globalThis as unknown as Streams;
