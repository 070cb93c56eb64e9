// What a character, an NPC or an entry looks like. Whoever calls has checked that the reader may know of it.

import { isNpc } from '../../characters/characters.ts';
import { storedProfile } from '../../characters/profiles.ts';
import type { Campaign, Character } from '../../core/campaign.ts';
import { allListings, publicNote } from '../notebook/known.ts';
import type { Note } from '../notebook/notes.ts';
import { type KeptPicture, pictureNumbered } from '../pictures/pictures.ts';

export function portraitOf(campaign: Campaign, characterId: number): KeptPicture | null {
  return pictureNumbered(campaign, storedProfile(campaign, characterId).pictureId);
}

/** Empty if there is none. An NPC's is what its entry says to the table. */
export function descriptionOf(campaign: Campaign, character: Character): string {
  if (!isNpc(character)) return storedProfile(campaign, character.id).description?.said ?? '';
  const listing = allListings(campaign).find(({ characterId }) => characterId === character.id);
  const passages = listing ? publicNote(campaign, listing).text : [];
  return passages.map(({ said }) => said).join('\n\n');
}

export function pictureOfNote(campaign: Campaign, note: Pick<Note, 'characterId' | 'pictureId'>): KeptPicture | null {
  return note.characterId ? portraitOf(campaign, note.characterId) : pictureNumbered(campaign, note.pictureId);
}
