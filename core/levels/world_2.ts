export const WORLD_2: string[] = [];
