export const GAMES = ['chronicles', 'retrofantasy'] as const;

export type Game = (typeof GAMES)[number];
