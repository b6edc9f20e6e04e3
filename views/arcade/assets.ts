export const ARCADE_ASSETS: Record<string, string> = {};
