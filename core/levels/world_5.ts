export const WORLD_5: string[] = [];
