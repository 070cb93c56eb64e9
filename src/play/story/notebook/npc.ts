import type { Campaign } from '../../core/campaign.ts';
import { withChange } from '../../core/change.ts';
import { allListings, wholeNote } from './known.ts';
import { namesakesAmong } from './names.ts';
import type { Note } from './notes.ts';
import { saveJoinedNote } from './picture.ts';
import { withNamesake } from './reveal.ts';

function peopleCalled(campaign: Campaign, name: string): Note[] {
  return namesakesAmong(campaign, allListings(campaign), name)
    .filter(({ kind }) => kind === 'person')
    .map((listing) => wholeNote(campaign, listing));
}

function hasNpc(campaign: Campaign, { characterId }: Note): boolean {
  return characterId !== undefined && campaign.get('characters', characterId)?.retired === false;
}

/** Whether an NPC of that name would be new, and the notebook holds it as hidden. */
export function startsHidden(campaign: Campaign, name: string): boolean {
  const namesakes = peopleCalled(campaign, name);
  return (
    namesakes.some(({ hidden, characterId }) => hidden && !characterId) &&
    !namesakes.some((note) => hasNpc(campaign, note))
  );
}

/** Makes a new NPC and the person of that name one thing. If only the entry is hidden, it stays apart until revealed. */
export function joinNpcAndNote(campaign: Campaign, name: string): void {
  const namesakes = peopleCalled(campaign, name);
  const npc = namesakes.find((note) => hasNpc(campaign, note));
  const written = namesakes.find((note) => !hasNpc(campaign, note) && note.hidden === npc?.hidden);
  if (!npc || !written) return;
  withChange(campaign, 'note.npc', (change) => {
    if (npc.id === npc.characterId) saveJoinedNote(change, { ...written, characterId: npc.id });
    // It had an entry of its own while it was hidden.
    else if (!npc.hidden) saveJoinedNote(change, withNamesake(change, npc));
  });
}
