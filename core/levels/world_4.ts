export const WORLD_4: string[] = [];
