/** A player's Chronicle Points. */
export const POINTS = 'points';
