import type { Game } from './game.ts';
import type { RollOutcome } from './result.ts';

export const GAME_NAMES: Record<Game, string> = { chronicles: 'Chronicles RPG', retrofantasy: 'RetroFantasy' };

export const HOST_TITLES: Record<Game, string> = { chronicles: 'Game Host', retrofantasy: 'GM' };

export const OUTCOME_WORDS: Record<RollOutcome, string> = {
  'yes-and': 'Yes, and…',
  'yes-but': 'Yes, but…',
  'no-but': 'No, but…',
  'no-and': 'No, and…',
  success: 'Success',
  failure: 'Failure',
  critical: 'Critical!',
  fumble: 'Fumble!',
};
