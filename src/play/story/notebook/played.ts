// An entry about a player's character is nobody new to the story.

import { bareKey } from '../../../input/names.ts';
import { allCharacters, isNpc } from '../../characters/characters.ts';
import type { Campaign } from '../../core/campaign.ts';
import type { Note } from './notes.ts';

export type IsPlayed = (note: Pick<Note, 'name' | 'kind' | 'characterId'>) => boolean;

/** Reads the characters once, for asking about many entries. */
export function playedIn(campaign: Campaign): IsPlayed {
  const names = new Set(allCharacters(campaign).flatMap((one) => (isNpc(one) ? [] : bareKey(one.name))));
  return ({ name, kind, characterId }) => kind === 'person' && !characterId && names.has(bareKey(name));
}
