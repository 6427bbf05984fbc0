export const WORLD_6: string[] = [];
