export const SOLUTIONS: Record<string, string> = {};
