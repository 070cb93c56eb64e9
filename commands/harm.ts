import { choice, integer, optional, text } from '../src/discord/options.ts';
import { suggestDamage } from '../src/play/chronicles/harm/amounts.ts';
import {
  HARM_KINDS,
  HEALED_POOLS,
  harm as harmCharacter,
  heal as healCharacter,
} from '../src/play/chronicles/harm/requests.ts';
import { notYet } from './retrofantasy/not-yet.ts';
import { command } from './shared/command.ts';
import { playing } from './shared/reply.ts';
import { characterOption, ownCharacters } from './shared/suggest.ts';

export const harm = command({
  name: 'harm',
  description: 'Take damage, or as a host deal it',
  options: {
    amount: text('A number, dice or a weapon'),
    character: characterOption,
    pool: optional(choice('Which pool; Health if left out', { health: 'Health', psyche: 'Psyche' })),
    kind: optional(choice('Chronicles: what kind of harm; lethal if left out', HARM_KINDS)),
    rounds: optional(integer('Chronicles: poison, taken again each round for this many', 2, 50)),
  },
  suggest: { amount: (_table, typed) => suggestDamage(typed), character: ownCharacters },
  run: { chronicles: playing(harmCharacter), retrofantasy: notYet },
});

export const heal = command({
  name: 'heal',
  description: 'Get back what a pool has lost',
  options: {
    amount: text('A number, dice, or “all”'),
    character: characterOption,
    pool: optional(choice('Which pool; Health if left out', HEALED_POOLS)),
  },
  suggest: { character: ownCharacters },
  run: { chronicles: playing(healCharacter), retrofantasy: notYet },
});
