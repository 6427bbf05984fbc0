// Written by `deno task solve`, in the form that packing.ts reads.
// deno-fmt-ignore
export const SOLUTIONS: Record<string, string> = {
  "1-1": "8R3D3",
};
