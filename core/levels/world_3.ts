export const WORLD_3: string[] = [];
